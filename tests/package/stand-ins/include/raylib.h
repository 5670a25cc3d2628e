// As much of raylib as the fixtures use. As there, only raymath.h brings math.h.
#pragma once
#include "frame_times.h"
#include <stdio.h>

typedef struct Vector2 {
  float x, y;
} Vector2;

typedef struct Camera2D {
  Vector2 offset, target;
  float rotation, zoom;
} Camera2D;

#define TraceLog(level, format, ...) printf(format "\n", __VA_ARGS__)

static inline void InitWindow(int width, int height, const char* title) {}
static inline void CloseWindow(void) {}
static inline void BeginDrawing(void) {}
static inline void EndDrawing(void) {}
static inline bool WindowShouldClose(void) { return !start_frame(); }
static inline float GetFrameTime(void) { return (float)frame_time; }
static inline int GetMouseX(void) { return 300; }
