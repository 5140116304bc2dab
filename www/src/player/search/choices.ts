import type { SearchOption } from '#core';
import type { Algorithm } from './algorithms.ts';

export type { SearchOption };

/** What a link, a board's attributes and the page's state all say of a search, by the same names. */
export type SearchOptions = { [Name in SearchOption]?: string | undefined };

/** Where the searches stand still. With neither, they play. */
export type Standing = Pick<SearchOptions, 'layer' | 'step'>;

/** Who keeps a view's options: the page's state, or else the board itself. */
export interface Chooser {
  readonly options: SearchOptions;
  choose(name: SearchOption, value: string): void;
  /** Given by one that remembers where the reader has stopped. */
  stoppedAt?(standing: Standing): void;
  /** Given by the page, to stand under the table of all searches. */
  tableTools?: HTMLElement;
  /** Given by a figure, whose writer's options can be brought back. */
  figure?: { readonly isChanged: boolean; restore(): void };
}

/** Options as the view uses them. */
export interface Choices {
  algorithms: Algorithm[];
  order: string;
  /** Parted by spaces, and empty where every move costs 1. */
  costs: string;
  visited: boolean;
  labels: boolean;
  /** Whether the table of all searches is open. */
  compare: boolean;
  layer: number | undefined;
  /** For each search, or one for both. Their end is `Infinity`. */
  steps: number[];
  /** Which of them is wrong. */
  fault: 'step' | 'layer' | 'algorithm' | undefined;
}

export const isUsualOrder = (order: string): boolean => /^(UDLR|NSWE)$/i.test(order);
