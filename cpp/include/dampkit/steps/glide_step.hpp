// One frame of friction, for a position and a velocity that the game owns.
#pragma once

#include "../support/components.hpp"
#include "decay.hpp"
#include "spring_step.hpp"

#include <cassert>
#include <concepts>

namespace dampkit {

/// In place of `v *= 0.95; x += v`. The half-life is the time in which it loses half its speed:
/// with 0 it stops dead, and with infinity it never slows.
///
///     v(t) = v exp(-rate t)
///     x(t) = x + v (1 - exp(-rate t)) / rate
template <std::floating_point T>
class GlideStep {
public:
  GlideStep(Like<T> half_life, Like<T> dt) {
    const T rate = rate_from_half_life(half_life);
    v_per_v_ = detail::decay_by(detail::exponent(rate, dt)).kept;
    x_per_v_ = dt > 0 ? detail::saturate(detail::coasting_time(rate, dt)) : 0;
  }

  template <class V>
  void coast(V& position, Like<V>& velocity) const {
    using Scalar = typename detail::Components<V>::Scalar;
    const auto move = [this](Scalar& x, Scalar& v) {
      assert(detail::is_number(x) && "dampkit: a position must not be NaN");
      detail::store_motion({x + v * Scalar(x_per_v_), v * Scalar(v_per_v_)}, v, x, v);
    };
    detail::each_component(move, position, velocity);
  }

private:
  T x_per_v_;
  T v_per_v_;
};

template <class HalfLife, class Seconds>
GlideStep(HalfLife, Seconds) -> GlideStep<detail::FirstFloat<HalfLife, Seconds>>;

} // namespace dampkit
