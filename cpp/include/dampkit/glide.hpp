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
class Glide : public detail::Packed<T, N, detail::glide, detail::glide_row_count> {
  using Base = detail::Packed<T, N, detail::glide, detail::glide_row_count>;

public:
  using typename Base::Scalar;
  using typename Base::Value;

  struct Options {
    Scalar half_life; ///< Seconds in which coasting loses half its speed
    Value value = detail::default_value<T, N>();
    Value velocity = detail::filled_with<T, N>(0);
    Scalar tolerance = Scalar(detail::default_tolerance); ///< Stops at this share of the way
    std::optional<Scalar> stop_within{}; ///< Stops at this distance, in place of `tolerance`
    Value min = detail::filled_with<T, N>(-detail::endless<Scalar>);
    Value max = detail::filled_with<T, N>(detail::endless<Scalar>);
    Scalar edge_half_life = Scalar(detail::default_edge_half_life);
  };

  /// At zero, with a half-life of 0.15 s.
  Glide() : Glide(Options{Scalar(detail::default_half_life)}) {}
  explicit Glide(const Options& options) : Base(options) {
    set_velocity(options.velocity);
    set_min(options.min);
    set_max(options.max);
    set_edge_half_life(options.edge_half_life);
  }

  /// One frame in which the velocity decays toward zero. Exact, wherever in it a bound is met.
  Value coast(Scalar dt) { return steer(detail::filled_with<T, N>(0), dt); }

  /// One frame in which it decays toward `velocity`.
  Value steer(const Value& velocity, Scalar dt) {
    return this->run(detail::Action::toward, velocity, dt);
  }

  /// Where coasting will end, within the bounds.
  Value destination() const {
    Glide copy = *this;
    copy.coast(0); // reads a value that was set since the last frame
    return copy.run(detail::Action::snap, this->value(), 0);
  }

  /// Chooses the velocity that ends there. Requires a finite half-life above 0.
  void set_destination(const Value& destination) { this->run(detail::Action::aim, destination, 0); }

  Value velocity() const { return this->read(detail::Row::velocity); }
  void set_velocity(const Value& velocity) { this->write(detail::Row::velocity, velocity); }

  /// Past a bound, a component springs back to it. A frame requires min <= max. The brackets keep
  /// the macros of windows.h off these names.
  Value(min)() const { return this->read(detail::Row::low); }
  Value(max)() const { return this->read(detail::Row::high); }
  void set_min(const Value& bound) { this->write(detail::Row::low, bound); }
  void set_max(const Value& bound) { this->write(detail::Row::high, bound); }

  /// Of that spring, which is critically damped. Finite; 0 stops dead.
  Scalar edge_half_life() const { return static_cast<Scalar>(this->header_.edge_half_life); }
  void set_edge_half_life(Scalar half_life) { this->header_.edge_half_life = half_life; }
};

} // namespace dampkit
