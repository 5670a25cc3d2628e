// Steps through the seconds in FRAME_TIMES.
#pragma once
#include <stdbool.h>
#include <stdlib.h>

static double frame_time;

static inline bool start_frame(void) {
  static char* rest;
  const char* start = rest ? rest : getenv("FRAME_TIMES");
  frame_time = strtod(start, &rest);
  return rest != start;
}
