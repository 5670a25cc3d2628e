"use client";
import "dampkit/elements";

export function Figure() {
  return <damp-chase half-life={0.15} fps="30 144" />;
}
