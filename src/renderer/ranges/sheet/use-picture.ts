import { computed, type ComputedRef, ref, type Ref } from 'vue';
import { useViewedBots } from '../bots/bots-store.ts';
import { formatPercent } from './figures.ts';
import { MEASURES } from './layers.ts';
import * as pictures from './pictures.ts';
import { useViewer } from '../viewer-store.ts';

const OWN_MIX = 'Its own mix';

interface LayerView {
  readonly picture: ComputedRef<pictures.Picture>;
  /** The layer's own choices, such as which action's EV to show. */
  readonly variants: ComputedRef<readonly string[]>;
  readonly variant: Ref<string>;
  /** Why the layer has nothing to show here. */
  readonly obstacle: ComputedRef<string | undefined>;
}

/** The viewer's layer, drawn from whatever has arrived. */
export function usePicture(): LayerView {
  const [viewer, bots] = [useViewer(), useViewedBots()];
  const variants = computed(() => {
    if (viewer.layer !== 'ev') return MEASURES[viewer.layer]?.map(({ name }) => name) ?? [];
    return [OWN_MIX, ...(viewer.sheet?.actions ?? []).map(({ label }) => label)];
  });
  const wanted = ref('');
  const index = computed(() => Math.max(0, variants.value.indexOf(wanted.value)));

  const obstacle = computed(() => {
    const { layer, file, hand, shownSurvey } = viewer;
    if (!viewer.isBotShown || layer === 'loss') return viewer.solvedObstacle;
    if (layer === 'strategy' || layer === 'ev') return undefined;
    if (file) return 'A file holds only strategy and EVs.';
    if (layer === 'difference') {
      return bots.other ? undefined : 'Change a parameter, or choose a bot to compare with.';
    }
    if (layer === 'assumed') {
      return shownSurvey?.found.assumed?.length === 0
        ? 'The bot assumes no range here.'
        : undefined;
    }
    return layer !== 'equity' && hand.board.length === 0 ? 'This starts on the flop.' : undefined;
  });

  function evCaption(): string {
    if (viewer.file) return 'Big blinds, with two standard errors if the file gives them';
    if (!viewer.isBotShown) return 'Big blinds over the whole hand, with the best play afterwards';
    const evs = viewer.shownSurvey?.evs;
    if (!evs) return 'EVs appear after the first few rounds of rollouts';
    return `Big blinds over the whole hand, ${evs.isExact ? 'exact' : 'with 95% intervals; stripes are not yet settled'}`;
  }

  function draw(): pictures.Picture {
    const { sheet, rows, layer, shownSurvey } = viewer;
    if (!sheet || obstacle.value) return pictures.blankPicture('');
    const subject = { sheet, rows };
    if (layer === 'strategy') return pictures.strategyPicture(subject);
    if (layer === 'difference') {
      return viewer.otherSheet
        ? pictures.differencePicture(subject, viewer.otherName)
        : pictures.blankPicture('');
    }
    if (layer === 'loss') return pictures.lossPicture(subject, (row) => viewer.lossOf(row)?.total);
    if (layer === 'ev') {
      const action = index.value === 0 ? undefined : index.value - 1;
      return pictures.evPicture(subject, action, evCaption());
    }
    const measure = MEASURES[layer]?.[index.value];
    if (measure) {
      const figures = shownSurvey?.found.figures;
      const shareOf: Parameters<typeof pictures.sharePicture>[1] = (combo) => {
        const found = figures?.get(combo);
        return found && measure.read(found);
      };
      const isCentred = layer !== 'potential';
      return pictures.sharePicture(subject, shareOf, { caption: measure.help, isCentred });
    }
    const assumed = shownSurvey?.found.assumed;
    if (!assumed) return pictures.blankPicture('');
    const heaviest = Math.max(...assumed) || 1;
    const weights = assumed.map((weight) => weight / heaviest);
    const caption = 'The range that the bot puts its main opponent on; height is weight';
    return { cells: pictures.weightCells(weights, sheet.board), legend: [], caption };
  }

  const picture = computed(() => {
    const [drawn, fullReach] = [draw(), pictures.fullReachOf(viewer.rows)];
    if (!drawn.caption || viewer.layer === 'assumed') return drawn;
    if (viewer.solvedView === 'response')
      return {
        ...drawn,
        caption: `The whole starting range, as if it came here. ${drawn.caption}`,
      };
    if (fullReach === 1) return drawn;
    const scale = `A full cell is ${formatPercent(fullReach, 2)} reach`;
    return { ...drawn, caption: `${scale}. ${drawn.caption}` };
  });

  const variant = computed({
    get: () => variants.value[index.value] ?? '',
    set: (name) => (wanted.value = name),
  });
  return { picture, variants, variant, obstacle };
}
