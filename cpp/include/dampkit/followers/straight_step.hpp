// One frame of a damper or a spring along a straight line. Spaces and speed limits wrap this.
#pragma once

#include "../steps/spring_step.hpp"
#include "landing.hpp"
#include "rows.hpp"

#include <cstddef>

namespace dampkit::detail {

/// A frame in which time passes, solved.
struct Frame {
  Weights<double> weights;
  SlideWeights<double> slide; ///< Only found for a target that is sliding
  Ruler ruler;
};

DAMPKIT_INLINE inline Frame damper_frame(double half_life, double dt, bool is_sliding) {
  const double x = exponent(rate_from_half_life(half_life), dt);
  const auto [closed, kept] = decay_by(x);
  return {{.x_per_gap = closed, .x_per_v = 0, .v_per_gap = 0, .v_per_v = 0, .gap_kept = kept},
          {.x_per_slide = is_sliding ? closed * equivalent_aim(x) : 0, .v_per_slide = 0},
          {.over_omega = 0, .decay = x}};
}

/// A critical spring's ordinary frame, behind a still target, has a short form.
struct CriticalFrame {
  CriticalSpring<double> spring;
  Ruler ruler;

  DAMPKIT_INLINE CriticalFrame(double half_life, double dt)
      : spring(critical_spring(critical_phase / half_life, dt)),
        ruler{.over_omega = half_life * (1 / critical_phase), .decay = spring.omega * dt} {}

  DAMPKIT_INLINE Frame in_full() const { return {spring.weights(), {}, ruler}; }
};

DAMPKIT_INLINE inline Frame spring_frame(double half_life, DampingRatio ratio, double dt,
                                         bool is_sliding) {
  const Weights<double> weights = spring_weights(half_life, dt, ratio);
  const double zeta = ratio.value();
  const double slow_rate = zeta <= 1 ? zeta : 1 / fast_rate(zeta);
  const double over_omega = half_life / ratio.phase();
  return {weights,
          is_sliding ? slide_weights(weights, half_life, dt, ratio) : SlideWeights<double>{},
          {.over_omega = over_omega, .decay = over_omega > 0 ? slow_rate * dt / over_omega : 1}};
}

/// Moves each component by the frame's weights. Nothing overflows.
DAMPKIT_INLINE inline void move_by(const Frame& frame, const Rows& rows, bool is_sliding) {
  const bool from_target = frame.weights.ends_nearer_target();
  // In this order, it also turns the NaN of two opposite overflows into a number.
  const auto in_range = [high = rows.precision.largest](double v)
                            DAMPKIT_INLINE { return smaller(high, larger(-high, v)); };
  DAMPKIT_UNROLL
  for (std::size_t i = 0; i < rows.count; ++i) {
    const double target = rows.target[i];
    const double from = is_sliding ? rows.last_target[i] : target;
    const double gap = in_range(from - rows.value[i]);
    auto next = frame.weights.apply(rows.value[i], rows.velocity[i], gap, target, from_target);
    if (is_sliding) {
      next = frame.slide.add_to(next, in_range(target - from), from_target);
    }
    rows.value[i] = in_range(next.x);
    rows.velocity[i] = in_range(next.v);
  }
}

DAMPKIT_INLINE inline void move_toward(const Frame& frame, const Rows& rows) {
  move_by(frame, rows, false);
}

DAMPKIT_INLINE inline void move_toward(const CriticalFrame& frame, const Rows& rows) {
  // The short form has no guard against overflow, which it needs only from very far away.
  if (rows.trip > 1e15) [[unlikely]] {
    move_by(frame.in_full(), rows, false);
    return;
  }
  DAMPKIT_UNROLL
  for (std::size_t i = 0; i < rows.count; ++i) {
    const auto [x, v] = frame.spring.apply(rows.value[i], rows.velocity[i], rows.target[i]);
    rows.value[i] = x;
    rows.velocity[i] = v;
  }
}

/// A frame behind a still target. Returns whether it may land, by a jump of no more than `room`.
template <class AnyFrame>
DAMPKIT_INLINE inline bool approach(const AnyFrame& frame, const Rows& rows, const Landing& landing,
                                    double room = infinity<double>) {
  const auto trip = smaller(larger(rows.trip, frame.ruler.distance(rows)), largest<double>);
  rows.trip = trip;
  move_toward(frame, rows);
  return frame.ruler.is_within(rows, smaller(landing.reach(trip), room));
}

} // namespace dampkit::detail
