/* exported button, byId, element */

const byId = (id) => document.getElementById(id);

/** A child is an element or a text. */
function element(tag, className = "", ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

const button = (text, onclick) => Object.assign(element("button", "", text), { type: "button", onclick });
