// The browser's half of play(): shows frames from the kernel, and sends keys and the mouse back.
// It asks for each frame, so when it has no focus it asks for none and the game rests.

const MOST_UNANSWERED = 2; // more would make the keys feel late
const LEAST_MILLISECONDS = 15; // between two frames

function element(tag, parent, style = "", text = "") {
  const made = parent.appendChild(document.createElement(tag));
  made.style.cssText = style;
  made.textContent = text;
  return made;
}

function addSlider(parent, { name, low, high, step, value }, number, send) {
  const label = element("label", parent, "display:flex;gap:1em;align-items:center;margin-top:4px");
  element("code", label, "min-width:18em", name);
  const input = element("input", label, "width:20em");
  Object.assign(input, { type: "range", min: low, max: high, step, value });
  const shown = element("span", label, "", value);
  input.oninput = () => {
    shown.textContent = input.value;
    send({ slider: number, value: Number(input.value) });
  };
  // Dragging took the focus, and so rested the game. Give it back, to show what changed.
  input.onpointerup = () => parent.querySelector("canvas").focus({ preventScroll: true });
}

function render({ model, el }) {
  const canvas = element("canvas", el, "width:100%;max-width:960px;display:block;cursor:pointer");
  canvas.style.imageRendering = "pixelated";
  canvas.tabIndex = 0;
  canvas.dataset.lmSuppressShortcuts = "true"; // or JupyterLab takes the keys for itself
  canvas.setAttribute("aria-label", model.get("alt"));
  const status = element("div", el, "opacity:0.75", "Click the picture to play.");
  model.get("sliders").forEach((one, n) => addSlider(el, one, n, (m) => model.send(m)));
  const trouble = element("pre", el, "color:#c0392b;white-space:pre-wrap;margin:0");

  let events = [];
  let unanswered = 0;
  let lastTime = null;
  let stopped = false;
  let animation = null;
  const held = new Map(); // from where a key is to what it meant when it went down

  async function showFrame(bytes) {
    const picture = await createImageBitmap(new Blob([bytes], { type: "image/png" }));
    Object.assign(canvas, { width: picture.width, height: picture.height });
    canvas.getContext("2d").drawImage(picture, 0, 0);
    picture.close();
  }

  function ask(seconds) {
    unanswered += 1;
    model.send({ events, seconds });
    events = [];
  }

  function tick(time) {
    lastTime ??= time;
    if (unanswered < MOST_UNANSWERED && time - lastTime >= LEAST_MILLISECONDS) {
      ask((time - lastTime) / 1000);
      lastTime = time;
    }
    if (!stopped) animation = requestAnimationFrame(tick);
  }

  function answered(message, buffers) {
    unanswered = Math.max(0, unanswered - 1);
    if (buffers?.length) showFrame(buffers[0]);
    if (message.stopped) {
      stopped = true;
      status.textContent = message.stopped;
      trouble.textContent = message.traceback ?? "";
    }
  }

  canvas.onfocus = () => {
    if (stopped) return;
    status.textContent = "Playing, with no sound. Click elsewhere, or press Shift+Esc, to rest.";
    lastTime = null;
    cancelAnimationFrame(animation);
    animation = requestAnimationFrame(tick);
  };
  canvas.onblur = () => {
    cancelAnimationFrame(animation);
    if (stopped) return;
    for (const code of [...held.keys()]) release(code);
    events.push({ type: "blur" });
    ask(0);
    status.textContent = "Resting. Click the picture to go on.";
  };

  function release(code) {
    if (held.has(code)) events.push({ type: "up", key: held.get(code) });
    held.delete(code);
  }

  canvas.onkeydown = (event) => {
    event.preventDefault();
    event.stopPropagation();
    if (event.key === "Escape" && event.shiftKey) return canvas.blur();
    const letter = /^[a-z]$/i.test(event.key); // letters go by what is printed on the key
    if (!held.has(event.code)) {
      held.set(event.code, letter ? "Key" + event.key.toUpperCase() : event.code);
      events.push({ type: "down", key: held.get(event.code) });
    }
    const command = (event.ctrlKey && !event.altKey) || event.metaKey;
    if ([...event.key].length === 1 && !command) events.push({ type: "text", text: event.key });
    if (event.metaKey && letter) release(event.code); // a Mac never reports that release
  };
  canvas.onkeyup = (event) => {
    event.stopPropagation();
    release(event.code);
  };

  function mouse(type, event) {
    if (document.activeElement !== canvas) return; // so the click that starts it paints nothing
    const box = canvas.getBoundingClientRect();
    const at = [(event.clientX - box.left) / box.width, (box.bottom - event.clientY) / box.height];
    events.push({ type, at, button: event.button + 1 });
  }

  canvas.onpointerdown = (event) => canvas.setPointerCapture(event.pointerId);
  canvas.onmousedown = (event) => {
    event.preventDefault();
    event.stopPropagation();
    mouse("press", event);
    canvas.focus({ preventScroll: true });
  };
  canvas.onmouseup = (event) => mouse("release", event);
  canvas.onmousemove = (event) => mouse("move", event);
  canvas.oncontextmenu = (event) => {
    event.preventDefault();
    event.stopPropagation();
  };
  canvas.onwheel = (event) => {
    if (document.activeElement !== canvas) return;
    event.preventDefault();
    events.push({ type: "wheel", notches: -Math.sign(event.deltaY) });
  };

  model.on("msg:custom", answered);
  showFrame(model.get("poster"));
  return () => {
    cancelAnimationFrame(animation);
    model.off("msg:custom", answered);
  };
}

export default { render };
