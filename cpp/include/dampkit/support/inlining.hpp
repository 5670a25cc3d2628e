// A step is quickest as one function that keeps its numbers in registers, in a debug build too.
// What few steps need is kept out of that function.
#pragma once

#ifdef __GNUC__
#define DAMPKIT_INLINE __attribute__((always_inline))
#define DAMPKIT_NOINLINE __attribute__((noinline))
#else
#define DAMPKIT_INLINE
#define DAMPKIT_NOINLINE
#endif

// At -O2, g++ unrolls a loop over a vector's components only when it is asked to.
#if defined(__GNUC__) && !defined(__clang__)
#define DAMPKIT_UNROLL _Pragma("GCC unroll 4")
#else
#define DAMPKIT_UNROLL
#endif
