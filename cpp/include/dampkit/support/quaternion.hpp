// A quaternion, and the little algebra that turning needs.
#pragma once

#include "limits.hpp"

#include <array>
#include <cmath>
#include <concepts>

namespace dampkit {

/// For programs with no quaternion of their own. Any copyable type with x, y, z and w will do.
template <std::floating_point T>
struct Quaternion {
  T x = 0, y = 0, z = 0, w = 1;

  bool operator==(const Quaternion&) const = default;
};

namespace detail {

/// A turn this many radians from a half turn counts as one, so that rounding does not pick its way.
template <std::floating_point T>
inline constexpr T half_turn_slack = sizeof(T) > sizeof(float) ? T(1e-9) : T(1e-5);

/// An axis, whose length is the angle of a turn about it.
template <class T>
using RotationVector = std::array<T, 3>;

template <class T>
T length(const RotationVector<T>& v) {
  return std::sqrt(v[0] * v[0] + v[1] * v[1] + v[2] * v[2]);
}

template <class T>
Quaternion<T> scaled(const Quaternion<T>& q, T by) {
  return {q.x * by, q.y * by, q.z * by, q.w * by};
}

/// Requires that `q` is not all zeros.
template <class T>
Quaternion<T> unit(const Quaternion<T>& q) {
  // Nearly every quaternion is of unit length but for rounding, which this mends with no root.
  const T excess = q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w - 1;
  if (std::abs(excess) < T(1e-8)) [[likely]] {
    return scaled(q, 1 - excess / 2);
  }
  // Dividing by the largest component first keeps the squares from overflowing or vanishing.
  const T size = larger(larger(std::abs(q.x), std::abs(q.y)), larger(std::abs(q.z), std::abs(q.w)));
  const Quaternion<T> p{q.x / size, q.y / size, q.z / size, q.w / size};
  return scaled(p, 1 / std::sqrt(p.x * p.x + p.y * p.y + p.z * p.z + p.w * p.w));
}

/// For a unit quaternion, the opposite turn.
template <class T>
Quaternion<T> conjugate(const Quaternion<T>& q) {
  return {-q.x, -q.y, -q.z, q.w};
}

/// The turn `b`, then the turn `a`. Grouped so that a turn and its opposite cancel exactly.
template <class T>
Quaternion<T> product(const Quaternion<T>& a, const Quaternion<T>& b) {
  return {(a.w * b.x + a.x * b.w) + (a.y * b.z - a.z * b.y),
          (a.w * b.y + a.y * b.w) + (a.z * b.x - a.x * b.z),
          (a.w * b.z + a.z * b.w) + (a.x * b.y - a.y * b.x),
          a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z};
}

/// 1 or -1: whichever of `turn` and its negative, which end alike, goes the shorter way. For a half
/// turn, it is the one whose axis has its first large component positive.
template <class T>
T shorter_sign(const Quaternion<T>& turn) {
  constexpr T large = T(0.4); // a unit axis has a component of at least 0.577
  T decider = turn.w;
  if (std::abs(turn.w) <= half_turn_slack<T> / 2) {
    decider = std::abs(turn.x) > large ? turn.x : std::abs(turn.y) > large ? turn.y : turn.z;
  }
  return decider < 0 ? -1 : 1;
}

/// A unit quaternion's turn, of up to a full circle.
template <class T>
RotationVector<T> whole_turn(const Quaternion<T>& turn) {
  const T sine = length<T>({turn.x, turn.y, turn.z});
  // Unlike acos(w), atan2 keeps its digits for small angles.
  const T scale = sine > 0 ? 2 * std::atan2(sine, turn.w) / sine : 0;
  return {turn.x * scale, turn.y * scale, turn.z * scale};
}

/// A unit quaternion's turn, the shorter way.
template <class T>
RotationVector<T> to_rotation_vector(const Quaternion<T>& turn) {
  return whole_turn(scaled(turn, shorter_sign(turn)));
}

template <class T>
Quaternion<T> from_rotation_vector(const RotationVector<T>& v) {
  const T angle = length(v);
  const T scale = angle > 0 ? std::sin(angle / 2) / angle : 0;
  return {v[0] * scale, v[1] * scale, v[2] * scale, std::cos(angle / 2)};
}

/// The turn, about the world's axes, that takes one unit quaternion to another.
template <class T>
Quaternion<T> turn_between(const Quaternion<T>& from, const Quaternion<T>& to) {
  return product(to, conjugate(from));
}

} // namespace detail
} // namespace dampkit
