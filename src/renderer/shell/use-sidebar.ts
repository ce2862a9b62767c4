import { computed, onScopeDispose, ref, type ComputedRef } from 'vue';
import { useCommand } from './commands.ts';
import { useNavigation } from './navigation.ts';
import { useRemembered } from './preferences.ts';
import { SCREENS } from './screens.ts';

/** In a narrow window it gives way to a screen that needs the room, until the user asks for it. */
export function useSidebarHidden(): ComputedRef<boolean> {
  const navigation = useNavigation();
  const narrowness = matchMedia('(width < 1100px)');
  const isNarrow = ref(narrowness.matches);
  narrowness.onchange = ({ matches }): void => void (isNarrow.value = matches);
  onScopeDispose(() => (narrowness.onchange = null));

  const [usually, whenCrowded] = [useRemembered('sidebar.hidden', false), ref(true)];
  const choice = computed(() =>
    isNarrow.value && SCREENS[navigation.screen].needsRoom ? whenCrowded : usually,
  );
  useCommand('view.sidebar', () => (choice.value.value = !choice.value.value));
  return computed(() => choice.value.value);
}
