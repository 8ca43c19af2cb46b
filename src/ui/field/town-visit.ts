let planned: string | undefined;

/** The field screen will open with the town at this feature. */
export function planVisit(feature: string): void {
  planned = feature;
}

export function takePlannedVisit(): string | undefined {
  const feature = planned;
  planned = undefined;
  return feature;
}
