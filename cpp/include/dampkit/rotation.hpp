// Decay for angles and quaternions, always the shortest way round.
#pragma once

#include "decay.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <concepts>
#include <numbers>

namespace dampkit {

/// For programs with no quaternion of their own. Any copyable type with x, y, z and w will do.
template <std::floating_point T>
struct Quaternion {
  T x = 0, y = 0, z = 0, w = 1;
};

namespace detail {

/// a * p + b * q
template <class T>
std::array<T, 4> combine(T a, const std::array<T, 4>& p, T b, const std::array<T, 4>& q) {
  return {a * p[0] + b * q[0], a * p[1] + b * q[1], a * p[2] + b * q[2], a * p[3] + b * q[3]};
}

template <class T>
T length(const std::array<T, 4>& q) {
  return std::sqrt(q[0] * q[0] + q[1] * q[1] + q[2] * q[2] + q[3] * q[3]);
}

template <class Q>
auto unit(const Q& q) {
  // Scaling by the largest component first keeps the squares from overflowing or vanishing.
  const auto largest = std::max({std::abs(q.x), std::abs(q.y), std::abs(q.z), std::abs(q.w)});
  const std::array p{q.x / largest, q.y / largest, q.z / largest, q.w / largest};
  const auto size = length(p);
  return std::array{p[0] / size, p[1] / size, p[2] / size, p[3] / size};
}

/// The shorter great arc between two orientations.
template <class T>
struct Arc {
  std::array<T, 4> from, to;
  T sign;  ///< q and -q are one orientation; sign * to is the one nearer to `from`
  T angle; ///< Half the angle of the turn

  template <class Q>
  Arc(const Q& a, const Q& b) : from(unit(a)), to(unit(b)) {
    const T difference = length(combine<T>(1, from, -1, to));
    const T sum = length(combine<T>(1, from, 1, to));
    sign = difference <= sum ? 1 : -1;
    // Unlike acos of the dot product, this keeps its digits for small angles.
    angle = 2 * std::atan2(std::min(difference, sum), std::max(difference, sum));
  }
};

/// The orientation a share `t` of the way along the shorter arc. Requires t in [0, 1].
template <class Q, class T = decltype(Q::x)>
Q slerp(Q from, const Q& to, Like<T> t) {
  const Arc<T> arc(from, to);
  if (t == 0 || arc.angle == 0) {
    return from;
  }
  const T sine = std::sin(arc.angle);
  const auto q = t == 1 ? combine<T>(0, arc.from, arc.sign, {to.x, to.y, to.z, to.w})
                        : combine<T>(std::sin((1 - t) * arc.angle) / sine, arc.from,
                                     arc.sign * std::sin(t * arc.angle) / sine, arc.to);
  from.x = q[0];
  from.y = q[1];
  from.z = q[2];
  from.w = q[3];
  return from;
}

} // namespace detail

/// `damp` for an angle. The result stays next to `current` and is not wrapped into any range.
template <std::floating_point T>
T damp_angle(T current, Like<T> target, Like<T> rate, Like<T> dt) {
  constexpr T half_turn = std::numbers::pi_v<T>;
  const T gap = detail::saturate(target - current);
  const T nearest =
      std::abs(gap) <= half_turn ? target : current + std::remainder(gap, 2 * half_turn);
  return damp(current, nearest, rate, dt);
}

/// Slerp by the decay factor. Requires that neither quaternion is all zeros.
template <class Q, std::floating_point T = decltype(Q::x)>
Q damp_quaternion(const Q& current, const Q& target, Like<T> rate, Like<T> dt) {
  return detail::slerp(current, target, decay_factor(rate, dt));
}

} // namespace dampkit
