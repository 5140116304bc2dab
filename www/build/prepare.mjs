// npm runs this after installing, from a git URL too. It must never start npm's installer, which
// would run it again.

import { spawnSync } from 'node:child_process';

const build = spawnSync('cargo', ['xtask', 'build', '--no-npm'], { stdio: 'inherit' });
if (build.error) {
  console.error(`error: building Tumblewall from source needs Rust (${build.error.message})`);
  console.error('help: install it from https://rustup.rs, then try again');
}
process.exit(build.status ?? 1);
