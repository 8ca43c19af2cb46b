export function BattlePage() { return <main />; }
