// The poses that have a token of their own. They are apart from the shapes, which a worker has no use for.

export const UPRIGHT = 0;
export const ACROSS = 1;
export const ALONG = 2;
export const CUBES = 3;
export const WALKER = 4;
