export function SandboxPage() { return <main />; }
