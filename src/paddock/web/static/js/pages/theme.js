// The header's choice of theme. The server reads its cookie, so that the next page starts in that theme.

const YEAR_SECONDS = 365 * 24 * 3600;

const menu = /** @type {HTMLSelectElement} */ (document.querySelector("#theme select"));

menu.addEventListener("change", () => {
  const theme = menu.value;
  if (theme) document.documentElement.dataset.theme = theme;
  else delete document.documentElement.dataset.theme;
  document.cookie = `paddock_theme=${theme}; Path=/; SameSite=Lax; Max-Age=${theme ? YEAR_SECONDS : 0}`;
});
