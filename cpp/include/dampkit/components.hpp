// The kinds of value that dampkit can move, each seen as a row of numbers.
#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <type_traits>

namespace dampkit {

/// Your own vector type, such as glm's: floating-point `x` and `y`, and perhaps `z` and `w`.
template <class V>
concept Vector = std::floating_point<decltype(V::x)> && requires(V v) { v.y = v.x; };

namespace detail {

template <class T, std::size_t N>
struct Components;

template <std::floating_point T, std::size_t N>
struct Components<T, N> {
  using Scalar = T;
  using Value = std::conditional_t<N == 1, T, std::array<T, N>>;
  static constexpr std::size_t count = N;

  template <class Visit>
  static void each(Value& value, Visit visit) {
    if constexpr (N == 1) {
      visit(value, 0);
    } else {
      for (std::size_t i = 0; i < N; ++i) {
        visit(value[i], i);
      }
    }
  }
};

template <Vector V>
struct Components<V, 1> {
  using Scalar = decltype(V::x);
  using Value = V;
  static constexpr bool has_z = requires(V v) { v.z = v.x; };
  static constexpr bool has_w = has_z && requires(V v) { v.w = v.x; };
  static constexpr std::size_t count = has_w ? 4 : (has_z ? 3 : 2);

  template <class Visit>
  static void each(V& value, Visit visit) {
    visit(value.x, 0);
    visit(value.y, 1);
    if constexpr (has_z) {
      visit(value.z, 2);
    }
    if constexpr (has_w) {
      visit(value.w, 3);
    }
  }
};

} // namespace detail
} // namespace dampkit
