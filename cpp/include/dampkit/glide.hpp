// Friction, in place of `v *= 0.95; x += v`.
#pragma once

#include "detail/glide_step.hpp"
#include "detail/packed.hpp"

#include <cstddef>
#include <optional>

namespace dampkit {

/// A value whose velocity decays. It moves by the exact integral of that velocity, so a flick goes
/// as far at any frame rate. The template arguments are as for `Damper`.
template <class T, std::size_t N = 1>
class Glide : public detail::Packed<T, N> {
  using Base = detail::Packed<T, N>;

public:
  using typename Base::Scalar;
  using typename Base::Value;

  struct Options {
    Scalar half_life; ///< Seconds in which coasting loses half its speed
    Value value{};
    Value velocity{};
    Scalar tolerance =
        Scalar(detail::default_tolerance); ///< Stops when this share of the way is left. 0 is off.
    std::optional<Scalar> stop_within{};   ///< Lands at this distance, in place of `tolerance`
  };

  /// At zero, with a half-life of 0.15 s.
  Glide() : Glide(Options{Scalar(detail::default_half_life)}) {}
  explicit Glide(const Options& options) : Base(options) { set_velocity(options.velocity); }

  /// One frame in which the velocity decays toward zero.
  Value coast(Scalar dt) { return steer(Value{}, dt); }

  /// One frame in which it decays toward `velocity`.
  Value steer(const Value& velocity, Scalar dt) {
    return this->run(detail::run_glide, detail::Action::steer, velocity, dt);
  }

  /// Where coasting will end.
  Value destination() const {
    Glide copy = *this;
    copy.coast(0);
    return copy.run(detail::run_glide, detail::Action::finish, Value{}, 0);
  }

  Value velocity() const { return this->read(detail::Row::velocity); }
  void set_velocity(const Value& velocity) { this->write(detail::Row::velocity, velocity); }
};

} // namespace dampkit
