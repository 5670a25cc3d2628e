// Ticks the fixture's actor for FRAME_TIMES.
#include "ChaseCamera.h"
#include "frame_times.h"

int main() {
  AChaseCamera camera;
  while (start_frame()) {
    World.DeltaTimeSeconds = static_cast<float>(frame_time);
    camera.Tick(World.DeltaTimeSeconds);
  }
}
