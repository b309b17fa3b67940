export function Timeline() {
  return <footer className="bar timeline" />;
}
