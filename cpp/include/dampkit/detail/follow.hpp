// One frame of a follower, on state that the caller keeps: the C++ classes and the JavaScript ones
// both run on this.
#pragma once

#include "../decay.hpp"
#include "spring_response.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <span>

namespace dampkit::detail {

/// One component of a followed value.
struct Axis {
  double value;
  double velocity;
  double last_target;
  double target;
};

/// A frame of first-order decay.
class DamperStep {
public:
  DamperStep(double half_life, double dt) : rate_(rate_from_half_life(half_life)), dt_(dt) {}

  bool is_idle() const { return rate_ == 0 || dt_ <= 0; }
  double decay_exponent() const { return rate_ * dt_; }
  static double distance(const Axis& axis) { return std::abs(saturate(axis.target - axis.value)); }

  void apply(Axis& axis, double from) const {
    axis.value = damp_moving(axis.value, from, axis.target, rate_, dt_);
  }

private:
  double rate_;
  double dt_;
};

/// A frame of a spring: solved once, applied to each axis.
class SpringStep {
public:
  /// `phase` is `half_life_phase(damping_ratio)`, which is worth keeping between frames.
  SpringStep(double half_life, double damping_ratio, double phase, double dt)
      : zeta_(std::min(damping_ratio, max_damping_ratio)), omega_(phase / std::abs(half_life)),
        over_omega_(saturate(1 / omega_)), dt_(dt),
        response_(spring_response(zeta_, exponent(omega_, dt))) {}

  bool is_idle() const { return omega_ == 0 || dt_ <= 0; }
  double decay_exponent() const { return exponent(slow_decay(zeta_), omega_ * dt_); }

  /// Speed counts as the distance that it would carry an undamped spring.
  double distance(const Axis& axis) const {
    return std::max(DamperStep::distance(axis), saturate(std::abs(axis.velocity) * over_omega_));
  }

  void apply(Axis& axis, double from) const {
    if (std::isinf(omega_)) {
      axis.value = axis.target;
      axis.velocity = 0;
      return;
    }
    const auto [kick, coast, step, ramp] = response_;
    const double gap = saturate(from - axis.value);
    const double slide = saturate(axis.target - from);
    axis.value = sum(dampkit::lerp(axis.value, from, step), axis.velocity * (kick * over_omega_),
                     slide * ramp);
    axis.velocity = sum(gap * (kick * omega_), axis.velocity * coast, slide * (step / dt_));
  }

private:
  static double sum(double a, double b, double c) {
    return saturate(saturate(a) + saturate(b) + saturate(c));
  }

  double zeta_;
  double omega_;
  double over_omega_;
  double dt_;
  SpringResponse response_;
};

/// What a frame found on all axes together. It adds up, so axes may be advanced in batches.
struct Progress {
  bool advanced = false;
  bool target_changed = false;
  bool target_moved = false; ///< Changed, and by sliding rather than by a jump
  double largest = 0;        ///< Largest distance at either end of the frame
  double left = 0;           ///< Largest distance now, where more than rounding

  /// Brings `move`, the largest distance since the target last changed, up to date, and says
  /// whether the follower should now land on its target.
  bool lands(double& move, double tolerance) const {
    move = std::max(target_changed ? 0 : move, largest);
    if (!advanced || target_moved || left > tolerance * move) {
      return false;
    }
    move = 0;
    return true;
  }
};

/// Moves `axes` on by a frame. `Stored` is the type in which the caller keeps the value.
template <class Stored, class Step>
void advance(std::span<Axis> axes, const Step& step, bool tracking, Progress& progress) {
  // A frame that closes a share s of the gap stalls once the gap is about 1 / s roundings wide. A
  // frame too short to get anywhere is not a stall, hence the floor.
  const double share = std::min(step.decay_exponent(), 1.0);
  const double stall = share > 1e-6 ? 4 * std::numeric_limits<double>::epsilon() / share : 0;
  const double noise = std::max<double>(stall, std::numeric_limits<Stored>::epsilon() / 2);

  progress.advanced = !step.is_idle();
  for (Axis& axis : axes) {
    const double from = tracking ? axis.last_target : axis.target;
    progress.target_changed |= axis.target != axis.last_target;
    progress.target_moved |= axis.target != from;
    axis.last_target = axis.target;
    if (!progress.advanced) {
      continue;
    }
    const double before = step.distance(axis);
    step.apply(axis, from);
    const double after = step.distance(axis);
    progress.largest = std::max({progress.largest, from == axis.target ? before : 0, after});
    if (after > noise * std::abs(axis.target) + std::numeric_limits<Stored>::min()) {
      progress.left = std::max(progress.left, after);
    }
  }
}

} // namespace dampkit::detail
