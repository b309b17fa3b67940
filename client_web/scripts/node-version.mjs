// On these versions Vite fails with an error that does not name the cause.
const [major, minor] = process.versions.node.split(".").map(Number);
if (!(major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19))) {
  console.error(
    `Building the page needs Node.js 20.19 to 20.x, or 22.12 or later; this is ${process.version}.`,
  );
  process.exit(1);
}
