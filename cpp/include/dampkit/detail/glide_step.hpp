// Friction, over the same state as a follower's. The target's row holds the wanted velocity.
#pragma once

#include "../decay.hpp"
#include "follow.hpp"

#include <cmath>
#include <cstddef>
#include <utility>

namespace dampkit::detail {

/// A frame moves the value as if it kept its old velocity for this long, and then had the wanted
/// one.
inline double coasting_time(double rate, double dt) {
  return exponent(rate, dt) > 1e-17 ? decay_factor(rate, dt) / rate : dt;
}

/// Goes at once to where coasting would end. With no friction, that is infinitely far.
inline void finish_glide(Header& header, Rows rows) {
  const double rate = rate_from_half_life(header.half_life);
  for (std::size_t i = 0; i < rows.length; ++i) {
    double& value = rows[Row::value][i];
    if (const double velocity = std::exchange(rows[Row::velocity][i], 0); velocity != 0) {
      value = rate > 0 ? storable(value + velocity / rate, header.is_float != 0)
                       : std::copysign(endless<double>, velocity);
    }
  }
  header.trip = 0;
}

/// One frame. It says whether the glide has stopped, and takes batches as `follow` does: if a frame
/// ends stopped, finish every batch.
inline bool glide(Header& header, Rows rows) {
  const double rate = rate_from_half_life(header.half_life);
  const double dt = saturate(larger(0.0, header.dt));
  const double lag = coasting_time(rate, dt);

  Findings& findings = header.findings;
  for (std::size_t i = 0; i < rows.length; ++i) {
    double& value = rows[Row::value][i];
    double& velocity = rows[Row::velocity][i];
    const double wanted = rows[Row::target][i];
    const double moved = saturate(velocity * lag) + saturate(wanted * (dt - lag));
    value = storable(value + moved, header.is_float != 0);
    findings.widest = larger(findings.widest, std::abs(velocity));
    velocity = damp(velocity, wanted, rate, header.dt);
    findings.left = larger(findings.left, std::abs(velocity));
    findings.target_change = larger(findings.target_change, std::abs(wanted));
  }
  if (header.more_to_come != 0) {
    return false;
  }

  // The distance still to go is in proportion to the speed, so speeds stand for distances here.
  const Findings found = std::exchange(findings, {});
  const bool is_steered = found.target_change > 0;
  header.trip = is_steered ? 0 : larger(header.trip, found.widest);
  const double slow_enough =
      header.stop_within < 0 ? header.tolerance * header.trip : exponent(rate, header.stop_within);
  const bool is_close = found.left <= slow_enough + smallest_normal<double>;
  const bool stops = found.left == 0 || (is_close && !is_steered && exponent(rate, dt) > 0);
  if (stops) {
    finish_glide(header, rows);
  }
  return stops;
}

/// `Action::steer` or `Action::finish`. Only the first takes in the caller's value.
inline bool run_glide(Header& header, Rows rows, Action action) {
  if (action == Action::steer) {
    take_in_shown<OneLane>(header, rows);
    return glide(header, rows);
  }
  finish_glide(header, rows);
  return true;
}

} // namespace dampkit::detail
