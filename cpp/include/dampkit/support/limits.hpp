// The ends of a floating-point range, and comparisons. Nothing else in the library spells min or
// max, which windows.h makes macros, or asks for infinity, which -ffast-math assumes away.
#pragma once

#include "inlining.hpp"

#include <cmath>
#include <concepts>
#include <limits>

namespace dampkit::detail {

template <std::floating_point T>
inline constexpr T largest = (std::numeric_limits<T>::max)();

template <std::floating_point T>
inline constexpr T smallest_normal = (std::numeric_limits<T>::min)();

/// Below this, a number times a weight may be a denormal, which is slow on many processors.
template <std::floating_point T>
inline constexpr T tiny = smallest_normal<T> * T(1e8);

/// The largest finite number stands in for it where the compiler has been told that there is none.
template <std::floating_point T>
inline constexpr T infinity =
#if defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__
    largest<T>;
#else
    std::numeric_limits<T>::infinity();
#endif

template <std::floating_point T>
bool is_infinite(T v) {
  return std::abs(v) >= infinity<T>;
}

/// Whether it is not NaN. Unlike `std::isnan`, this draws no warning under -ffast-math.
template <std::floating_point T>
bool is_number(T v) {
  return std::abs(v) >= 0;
}

/// To a double. Where the largest float stands in for infinity, it stays infinite.
template <class T>
DAMPKIT_INLINE inline double widen(T v) {
#if defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__
  if constexpr (std::floating_point<T>) {
    if (is_infinite(v)) {
      return v < 0 ? -infinity<double> : infinity<double>;
    }
  }
#endif
  return static_cast<double>(v);
}

/// These two work on SIMD lanes too, as one instruction each. If `b` is NaN they give `a`.
template <class T>
DAMPKIT_INLINE constexpr T larger(T a, T b) {
  return a < b ? b : a;
}

template <class T>
DAMPKIT_INLINE constexpr T smaller(T a, T b) {
  return b < a ? b : a;
}

/// Turns an overflow into the largest finite value, which cannot go on to make a NaN.
template <std::floating_point T>
constexpr T saturate(T v) {
  return smaller(larger(v, -largest<T>), largest<T>);
}

/// To a float or a double, held within what that can store.
template <std::floating_point T>
T narrow(double v) {
  constexpr double high = std::same_as<T, float> ? double(largest<float>) : largest<double>;
  return static_cast<T>(smaller(larger(v, -high), high));
}

} // namespace dampkit::detail
