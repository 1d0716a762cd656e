// Where scripts are blocked there is no button, and a tap on the command selects all of it.
const command = document.getElementById("command");
const copy = Object.assign(document.createElement("button"), { id: "copy", type: "button", textContent: "Copy the command" });
copy.addEventListener("click", () => {
  getSelection().selectAllChildren(command);
  // Unlike navigator.clipboard, this also works in a course site's frame and over plain HTTP.
  copy.textContent = document.execCommand("copy") ? "Copied" : "Selected: copy it now";
});
command.after(copy);
