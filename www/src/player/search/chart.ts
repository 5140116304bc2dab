import { fill, h, setText, svg, type Widget } from '../../ui/dom.ts';
import type { Moment } from './moment.ts';

const MOST_BARS = 80;
const LEAST_BARS = 12;

/** The states in each layer, with those reached so far in colour. */
export function chart(): Widget<{ moment: Moment | undefined; text: string }> {
  const caption = h('span');
  const bars = svg('svg', { preserveAspectRatio: 'none', 'aria-hidden': 'true' });
  return {
    root: h('div', { class: 'chart' }, bars, caption),
    show({ moment, text }) {
      const layers = moment?.trace.layers ?? [];
      const group = Math.ceil(layers.length / MOST_BARS);
      const heights: number[] = [];
      layers.forEach(({ nodes }, layer) => {
        const bar = Math.floor(layer / group);
        heights[bar] = Math.max(heights[bar] ?? 0, nodes);
      });
      const most = Math.max(...heights);
      const now = Math.floor((moment?.layer ?? 0) / group);
      const paths = ['', '', ''];
      heights.forEach((height, bar) => {
        paths[Math.sign(bar - now) + 1] += `M${bar} 1v${-Math.max(0.06, height / most)}h.8V1z`;
      });
      bars.setAttribute('viewBox', `0 0 ${Math.max(heights.length, LEAST_BARS)} 1`);
      fill(bars, ...paths.map((d) => svg('path', { d })));
      setText(caption, text);
    },
  };
}
