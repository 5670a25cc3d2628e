// When the frames of a simulated screen end.
#pragma once

#include "../support/limits.hpp"

#include <cmath>
#include <cstdint>

namespace dampkit::figures {

/// A screen's frames, numbered from 1. Each is a function of its number alone, so a longer run
/// starts with the same frames as a shorter one.
struct FrameClock {
  double fps;
  double jitter = 0; ///< In [0, 1]: a frame lasts from 1 - jitter to 1 + jitter of the usual time
  double hitch = 0;  ///< If above 0, the length of the first frame

  /// When that frame ends. Frame 0 is the start.
  double end(int frame) const {
    const int ordinary = hitch > 0 ? frame - 1 : frame;
    if (ordinary <= 0) {
      return frame > 0 ? hitch : 0;
    }
    return hitch + (ordinary + jitter * wobble(ordinary)) / fps;
  }

  /// How many frames cover `duration`: whole ones, then a short one for any time left over.
  /// Requires duration * fps to fit an int.
  int count(double duration) const {
    // A leftover this small is rounding, as in 0.1 + 0.2 seconds at 30 fps, and earns no frame.
    const double reached = duration * (1 - 1e-12);
    int frames = static_cast<int>(detail::larger(0.0, (duration - hitch) * fps - 1));
    while (end(frames) < reached) {
      ++frames;
    }
    return frames;
  }

  /// How many frames have ended by `time`.
  int whole(double time) const {
    const int frames = count(time);
    return end(frames) <= time * (1 + 1e-12) ? frames : frames - 1;
  }

private:
  /// Repeatable noise in [-0.5, 0.5). The multiplier is 2^32 over the golden ratio.
  static double wobble(int frame) {
    auto bits = static_cast<std::uint32_t>(frame);
    for (int round = 0; round < 3; ++round) {
      bits *= 0x9e3779b9U;
      bits ^= bits >> 15U;
    }
    return bits * 0x1p-32 - 0.5;
  }
};

} // namespace dampkit::figures
