// Friction, in place of `v *= 0.95; x += v`.
#pragma once

#include "follower_value.hpp"
#include "gliding.hpp"

#include <cstddef>
#include <optional>

namespace dampkit {

/// A value whose velocity decays. It moves by the exact integral of that velocity, so a flick goes
/// as far at any frame rate. The template arguments are as for `Damper`.
template <class T, std::size_t N = 1>
class Glide : public detail::FollowerValue<T, N> {
  using Base = detail::FollowerValue<T, N>;
  using typename Base::Row;

public:
  using typename Base::Scalar;
  using typename Base::Value;

  struct Options {
    Scalar half_life; ///< Seconds in which coasting loses half its speed
    Value value = detail::default_value<T, N>();
    Value velocity = detail::filled_with<T, N>(0);
    Scalar tolerance = Scalar(detail::default_tolerance); ///< Stops at this share of the way
    std::optional<Scalar> stop_within{}; ///< Stops at this distance, in place of `tolerance`
    Value min = detail::filled_with<T, N>(-detail::infinity<Scalar>);
    Value max = detail::filled_with<T, N>(detail::infinity<Scalar>);
    Scalar edge_half_life = Scalar(detail::default_edge_half_life);
  };

  /// At zero, with a half-life of 0.15 s.
  Glide() : Glide(Options{Scalar(detail::default_half_life)}) {}
  explicit Glide(const Options& options)
      : Base(options), low_(options.min), high_(options.max),
        edge_half_life_(options.edge_half_life), velocity_(Base::row_of(options.velocity)) {}

  /// One frame in which the velocity decays toward zero. Exact, wherever in it a bound is met.
  Value coast(Scalar dt) { return steer(detail::filled_with<T, N>(0), dt); }

  /// One frame in which it decays toward `velocity`.
  Value steer(const Value& velocity, Scalar dt) {
    const Row wanted = Base::row_of(velocity);
    with_gliding([&](const detail::Gliding& gliding) {
      progress_.advance(gliding, wanted.data(), this->landing(), detail::widen(dt));
    });
    return this->value();
  }

  void set_value(const Value& value) {
    this->value_ = value;
    this->exact_ = this->placed();
  }

  /// Whether it is at rest within its bounds.
  bool settled() const {
    bool is_at_rest = false;
    Glide(*this).with_gliding(
        [&](const detail::Gliding& gliding) { is_at_rest = gliding.is_at_rest(); });
    return is_at_rest;
  }

  /// Where coasting will end, within the bounds.
  Value destination() const {
    Glide copy = *this;
    copy.with_gliding([](const detail::Gliding& gliding) { gliding.land(); });
    return copy.value();
  }

  /// Chooses the velocity that ends there. Requires a finite half-life above 0.
  void set_destination(const Value& destination) {
    const Row end = Base::row_of(destination);
    with_gliding([&](const detail::Gliding& gliding) { gliding.aim_at(end.data()); });
  }

  Value velocity() const { return this->rounded(velocity_); }
  void set_velocity(const Value& velocity) { velocity_ = Base::row_of(velocity); }

  /// Past a bound, a component springs back to it. A frame requires min <= max. The brackets keep
  /// the macros of windows.h off these names.
  Value(min)() const { return low_; }
  Value(max)() const { return high_; }
  void set_min(const Value& bound) { low_ = bound; }
  void set_max(const Value& bound) { high_ = bound; }

  /// Of that spring, which is critically damped. Finite; 0 stops dead.
  Scalar edge_half_life() const { return edge_half_life_; }
  void set_edge_half_life(Scalar half_life) { edge_half_life_ = half_life; }

private:
  template <class Change>
  void with_gliding(Change change) {
    const Row low = Base::row_of(low_);
    const Row high = Base::row_of(high_);
    change(detail::Gliding{Base::count, detail::precision_of<Scalar>, this->exact_.data(),
                           velocity_.data(), low.data(), high.data(),
                           detail::widen(this->half_life()), detail::widen(edge_half_life_)});
    this->value_ = this->rounded(this->exact_);
  }

  Value low_;
  Value high_;
  Scalar edge_half_life_;
  Row velocity_;
  detail::GlideProgress progress_;
};

} // namespace dampkit
