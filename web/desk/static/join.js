// A shared link has the event's key after its #. Take it out of the address, and join.

function join() {
  const key = location.hash.slice(1);
  if (!/^[0-9a-f]{32}$/i.test(key)) return;
  history.replaceState(null, "", location.pathname);
  const form = document.getElementById("join");
  form.elements.key.value = key;
  form.requestSubmit();
}

addEventListener("hashchange", join);
join();
