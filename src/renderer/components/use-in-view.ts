import { ref, type Ref, watchEffect } from 'vue';

/** So that what is scrolled to is ready when it appears. */
const LEAD = '100px';

/** Whether the element is on screen, or about to be. */
export function useInView(element: Readonly<Ref<Element | null>>): Readonly<Ref<boolean>> {
  const isInView = ref(false);
  watchEffect((onCleanup) => {
    if (element.value === null) return;
    const observer = new IntersectionObserver(
      (changes) => (isInView.value = changes[changes.length - 1].isIntersecting),
      { scrollMargin: LEAD },
    );
    observer.observe(element.value);
    onCleanup(() => observer.disconnect());
  });
  return isInView;
}
