// What Unreal's header tool would write for the fixture.
#pragma once

#define RACER_API
#define GENERATED_BODY() using Super = AActor;
