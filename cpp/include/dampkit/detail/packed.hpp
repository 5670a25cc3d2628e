// A value of the user's type, and the state that `follow` and `glide` step.
#pragma once

#include "../components.hpp"
#include "follow.hpp"

#include <array>
#include <concepts>
#include <cstddef>

namespace dampkit::detail {

/// About right for a camera.
inline constexpr double default_half_life = 0.15;

/// What Damper, Spring and Glide share. It is in doubles whatever T is, so floats do not stall.
template <class T, std::size_t N>
class Packed {
  using Parts = Components<T, N>;

public:
  using Scalar = typename Parts::Scalar;
  using Value = typename Parts::Value;

  Value value() const { return read(Row::shown); }
  void set_value(const Value& value) { write(Row::shown, value); }

  Scalar half_life() const { return static_cast<Scalar>(header_.half_life); }
  void set_half_life(Scalar half_life) { header_.half_life = half_life; }

  /// Whether the value is at rest, and for a follower exactly on the last target.
  bool settled() const {
    Packed copy = *this;
    return follow(copy.header_, copy.rows(), Action::ask_settled);
  }

protected:
  template <class Options>
  explicit Packed(const Options& options) {
    header_.tolerance = options.tolerance;
    header_.stop_within = options.stop_within.value_or(-1);
    header_.is_float = std::same_as<Scalar, float>;
    set_half_life(options.half_life);
    set_value(options.value);
  }

  Rows rows() { return {rows_.data(), Parts::count}; }

  Value read(Row row) const {
    const double* source = rows_.data() + static_cast<std::size_t>(row) * Parts::count;
    Value value{};
    Parts::each(value, [source](Scalar& part, std::size_t i) { part = Scalar(source[i]); });
    return value;
  }

  void write(Row row, Value value) {
    Parts::each(value, [&](Scalar& part, std::size_t i) { rows()[row][i] = part; });
  }

  Value run(bool (*step)(Header&, Rows, Action), Action action, const Value& target, Scalar dt) {
    write(Row::target, target);
    header_.dt = dt;
    step(header_, rows(), action);
    set_value(read(Row::value));
    return value();
  }

  Header header_;

private:
  std::array<double, row_count * Parts::count> rows_{};
};

} // namespace dampkit::detail
