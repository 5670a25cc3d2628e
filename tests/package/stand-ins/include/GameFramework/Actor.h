#pragma once
#include "../CoreMinimal.h"

struct UWorld {
  float DeltaTimeSeconds = 0;

  float GetDeltaSeconds() const { return DeltaTimeSeconds; }
};

inline UWorld World;

class AActor {
public:
  virtual void Tick(float DeltaSeconds) {}

  UWorld* GetWorld() const { return &World; }
  FVector GetActorLocation() const { return Location; }
  void SetActorLocation(const FVector& NewLocation) { Location = NewLocation; }

private:
  FVector Location;
};
