// Sine and cosine together. The standard ones reduce a huge angle by a thousand bits of pi, which
// would be a sixth of the WASM module. This uses the pi of a double, which is off by less than the
// angle's own rounding.
#pragma once

#include <cmath>
#include <numbers>

namespace dampkit::detail {

struct SineCosine {
  double sine;
  double cosine;
};

/// Requires a finite angle.
inline SineCosine sine_cosine(double angle) {
  constexpr double quarter_turn = std::numbers::pi / 2;
  int quarters = 0;
  const double x =
      std::abs(angle) < quarter_turn / 2 ? angle : std::remquo(angle, quarter_turn, &quarters);

  // Taylor series, from the inside out. Terms past x^17 are below rounding for |x| <= pi / 4,
  // and terms past x^11 for the small angle of most frames.
  double sine = 1;
  double cosine = 1;
  for (int n = std::abs(x) < 0.125 ? 10 : 16; n > 0; n -= 2) {
    const double shared = x * x / ((n - 1) * n * (n + 1));
    sine = 1 - sine * (shared * (n - 1));
    cosine = 1 - cosine * (shared * (n + 1));
  }
  sine *= x;

  const double sign = (quarters & 2) != 0 ? -1 : 1;
  return (quarters & 1) != 0 ? SineCosine{sign * cosine, -sign * sine}
                             : SineCosine{sign * sine, sign * cosine};
}

} // namespace dampkit::detail
