// The kinds of value that dampkit can move, each seen as a row of numbers.
#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <type_traits>
#include <utility>

namespace dampkit {

/// How dampkit reaches the numbers of your vector type. It already knows any with floating-point
/// `x`, `y` and perhaps `z` and `w`, as glm's, or the same in capitals, as Unreal's. For any other,
/// specialise it, and for a quaternion (x, y, z, w) add `static constexpr bool is_rotation = true`:
///
///     template <>
///     struct dampkit::VectorTraits<Eigen::Vector3f> {
///       static constexpr std::size_t size = 3;
///       static float& at(Eigen::Vector3f& v, std::size_t i) { return v.data()[i]; }
///     };
template <class V>
struct VectorTraits {};

namespace detail {

template <class First, class... Others>
concept SameFloats = std::floating_point<First> && (std::same_as<First, Others> && ...);

template <class V>
concept LowerCaseMembers = SameFloats<decltype(V::x), decltype(V::y)>;

template <class V>
concept UpperCaseMembers = SameFloats<decltype(V::X), decltype(V::Y)> && !LowerCaseMembers<V>;

template <LowerCaseMembers V>
constexpr auto members_of(V& v) {
  if constexpr (requires { requires SameFloats<decltype(V::x), decltype(V::z), decltype(V::w)>; }) {
    return std::array{&v.x, &v.y, &v.z, &v.w};
  } else if constexpr (requires { requires SameFloats<decltype(V::x), decltype(V::z)>; }) {
    return std::array{&v.x, &v.y, &v.z};
  } else {
    return std::array{&v.x, &v.y};
  }
}

template <UpperCaseMembers V>
constexpr auto members_of(V& v) {
  if constexpr (requires { requires SameFloats<decltype(V::X), decltype(V::Z), decltype(V::W)>; }) {
    return std::array{&v.X, &v.Y, &v.Z, &v.W};
  } else if constexpr (requires { requires SameFloats<decltype(V::X), decltype(V::Z)>; }) {
    return std::array{&v.X, &v.Y, &v.Z};
  } else {
    return std::array{&v.X, &v.Y};
  }
}

} // namespace detail

template <class V>
  requires detail::LowerCaseMembers<V> || detail::UpperCaseMembers<V>
struct VectorTraits<V> {
  static constexpr std::size_t size =
      std::tuple_size_v<decltype(detail::members_of(std::declval<V&>()))>;
  /// Unreal's FQuat has only the last of these.
  static constexpr bool is_rotation = requires(V v) { v.conjugate(); } || requires(V v) {
    v.Conjugate();
  } || requires(V v) { v.Inverse(); };

  static auto& at(V& v, std::size_t i) { return *detail::members_of(v)[i]; }
};

namespace detail {

template <class V>
using ScalarOf = std::remove_reference_t<decltype(VectorTraits<V>::at(std::declval<V&>(), 0))>;

} // namespace detail

/// A type that `VectorTraits` knows. Only those numbers move, and other members keep their values.
template <class V>
concept Vector = std::floating_point<detail::ScalarOf<V>>;

namespace detail {

/// An unfit type. It has all the members, so that the assertion is the only error.
template <class T, std::size_t N>
struct Components {
  static_assert(sizeof(T) == 0,
                "dampkit moves a float, a double, <float, N>, or a type with floating-point x and "
                "y (or X and Y). For any other, specialise dampkit::VectorTraits.");
  using Scalar = double;
  using Value = T;
  static constexpr std::size_t count = 1;

  static Scalar& at(Value&, std::size_t);
};

template <std::floating_point T, std::size_t N>
struct Components<T, N> {
  using Scalar = T;
  using Value = std::conditional_t<N == 1, T, std::array<T, N>>;
  static constexpr std::size_t count = N;

  static T& at(T& value, std::size_t) { return value; }
  static T& at(std::array<T, N>& value, std::size_t i) { return value[i]; }
};

template <Vector V>
struct Components<V, 1> : VectorTraits<V> {
  using Scalar = ScalarOf<V>;
  using Value = V;
  static constexpr std::size_t count = VectorTraits<V>::size;
};

} // namespace detail
} // namespace dampkit
