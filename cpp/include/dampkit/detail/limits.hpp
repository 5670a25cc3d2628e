// The ends of a floating-point range, and comparisons. Nothing else in the library spells min or
// max, which windows.h makes macros, or infinity, which -ffast-math assumes away.
#pragma once

#include <cmath>
#include <concepts>
#include <limits>

namespace dampkit::detail {

template <std::floating_point T>
inline constexpr T largest = (std::numeric_limits<T>::max)();

template <std::floating_point T>
inline constexpr T smallest_normal = (std::numeric_limits<T>::min)();

/// Infinity, or the next best thing where the compiler has been told that there is none.
template <std::floating_point T>
inline constexpr T endless =
#if defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__
    largest<T>;
#else
    std::numeric_limits<T>::infinity();
#endif

template <std::floating_point T>
bool is_endless(T v) {
  return std::abs(v) >= endless<T>;
}

/// These two work on SIMD vectors too, as one instruction each. If `b` is NaN they give `a`.
template <class T>
constexpr T larger(T a, T b) {
  return a < b ? b : a;
}

template <class T>
constexpr T smaller(T a, T b) {
  return b < a ? b : a;
}

/// Turns an overflow into the largest finite value, which cannot go on to make a NaN.
template <std::floating_point T>
constexpr T saturate(T v) {
  return smaller(larger(v, -largest<T>), largest<T>);
}

/// `v` held within what the caller's type can store.
inline double storable(double v, bool is_float) {
  const double high = is_float ? largest<float> : largest<double>;
  return smaller(larger(v, -high), high);
}

} // namespace dampkit::detail
