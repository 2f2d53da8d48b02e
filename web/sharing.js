// The clipboard, the share sheet, and files that leave or arrive.

const picker = document.getElementById("picker");
const LARGEST_ZIP = 512 * 2 ** 20; // a larger one is refused by its size, unread
const TEXTS = ["text/plain", "text/uri-list"]; // an iPhone's share sheet copies a link as the second alone

const fileOf = (name, bytes) => new File([bytes], name, { type: name.endsWith(".zip") ? "application/zip" : "text/html" });
const textIn = (clipboardData) => TEXTS.map((type) => clipboardData.getData(type)).find(Boolean) ?? "";

async function readClipboard() {
  const items = await navigator.clipboard.read();
  for (const type of TEXTS) {
    const text = await (await items.find((item) => item.types.includes(type))?.getType(type))?.text();
    if (text) return text;
  }
  return "";
}

function share(what) {
  navigator.share(what).catch((error) => error.name === "AbortError" || send("not shared"));
}

function download(file) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: file.name, hidden: true });
  document.body.append(link); // on an iPhone's home screen, one that is not in the page does nothing
  link.click();
  setTimeout(() => (link.remove(), URL.revokeObjectURL(link.href)), 60_000);
}

async function offer(file) {
  if (!file) return;
  const data = file.size > LARGEST_ZIP ? undefined : await file.arrayBuffer().catch(() => undefined);
  input("file", file.name, file.size, data && new Uint8Array(data));
}

picker.onchange = () => offer(picker.files[0]).finally(() => (picker.value = "")); // so that the same file can come again
