// The WASM module is built for size, but a follower's step is quickest as one function that keeps
// its numbers in registers. What most steps do not need stays out of it. Other builds need no hint.
#pragma once

#if defined(__wasm__) && defined(__clang__)
#define DAMPKIT_HOT [[gnu::always_inline]]
#define DAMPKIT_COLD __attribute__((cold, minsize))
#else
#define DAMPKIT_HOT
#define DAMPKIT_COLD
#endif
