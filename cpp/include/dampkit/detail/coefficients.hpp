// One frame of a damper or a spring, as the weights of a linear step. They are worked out once a
// frame, and serve for every component.
#pragma once

#include "../decay.hpp"
#include "inlining.hpp"
#include "limits.hpp"
#include "spring_response.hpp"

#include <cmath>

namespace dampkit::detail {

/// With `gap` the distance to where the target began the frame, and `slide` how far it then moved:
///
///     new value    = value + gap * closed + slide * ramp + velocity * carry
///     new velocity =         gap * pull   + slide * drag + velocity * coast
///
/// The defaults change nothing.
struct Coefficients {
  double closed = 0;
  double kept = 1; ///< 1 - closed, with its own digits when it is tiny
  double ramp = 0;
  double carry = 0;
  double pull = 0;
  double drag = 0;
  double coast = 1;

  double reach = 0; ///< Seconds: a speed times this is how far it would carry an undamped spring
  double decay = 0; ///< The motion dies away by a factor of exp(-decay) in this frame
  double landing_room = endless<double>; ///< How far a component may jump to land on its target
  bool moves = false;
};

/// A half-life of 0.
inline constexpr Coefficients arrival{
    .closed = 1, .kept = 0, .ramp = 1, .coast = 0, .decay = 1, .moves = true};

DAMPKIT_HOT inline Coefficients damper_coefficients(double rate, double dt) {
  const double x = rate * dt;
  const bool is_short = x < short_step;
  const double nearer_end = is_short ? short_step_share(x) : std::exp(-x);
  const double closed = is_short ? nearer_end : 1 - nearer_end;
  return {.closed = closed,
          .kept = is_short ? 1 - nearer_end : nearer_end,
          .ramp = is_short ? closed * equivalent_aim(x) : 1 - closed / x,
          .coast = 0,
          .decay = x,
          .moves = true};
}

/// The default, and so the one worth a short form.
DAMPKIT_HOT inline SpringResponse critical_response(double tau) {
  const double envelope = tau < short_step ? 1 - short_step_share(tau) : std::exp(-tau);
  const double kick = envelope * saturate(tau);
  const double kept = envelope + kick;
  return {kick, envelope - kick, 1 - kept, kept, 1 - (kick + 2 * (1 - kept)) / tau};
}

DAMPKIT_HOT inline Coefficients spring_coefficients(double omega, double zeta, double dt) {
  const double tau = omega * dt;
  // On a tiny step, the short form would lose digits.
  const SpringResponse response =
      zeta == 1 && tau >= 1.0 / 256 ? critical_response(tau) : spring_response(zeta, tau);
  const double reach = saturate(1 / omega);
  return {.closed = response.step,
          .kept = response.kept,
          .ramp = response.ramp,
          .carry = response.kick * reach,
          .pull = response.kick * omega,
          .drag = response.step / dt,
          .coast = response.coast,
          .reach = reach,
          .decay = exponent(slow_decay(zeta), tau),
          .moves = true};
}

/// `phase` is `half_life_phase(damping_ratio)` for a spring, and 0 for a damper.
DAMPKIT_HOT inline Coefficients coefficients(double half_life, double damping_ratio, double phase,
                                             double dt) {
  if (dt <= 0 || is_endless(half_life)) {
    return {};
  }
  if (half_life == 0) {
    return arrival;
  }
  if (phase == 0) {
    return damper_coefficients(rate_from_half_life(half_life), dt);
  }
  const double omega = phase / half_life;
  return is_endless(omega)
             ? arrival
             : spring_coefficients(omega, smaller(damping_ratio, max_damping_ratio), dt);
}

} // namespace dampkit::detail
