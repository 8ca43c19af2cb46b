export const MOST_DAYS = 365;

/** What a band of the campaign can hold. Each is a share from 0 to 1. */
export const CAMPAIGN_SHARES = [
  ...(['goldUsed', 'gemsUsed', 'booksUsed', 'medalsUsed', 'expUsed'] as const),
  ...(['fieldGold', 'shallowGold', 'topGrade', 'evolved', 'lateSummonsUsed', 'upperRivals', 'floorDrop'] as const),
] as const;

export type CampaignShare = (typeof CAMPAIGN_SHARES)[number];
