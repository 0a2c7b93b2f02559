// Decides which of the panel's tabs is open.

export const hasCasesTab = ({ session }) => session.caseCount > 1 || Boolean(session.caseMenus);

/** Return whether all tabs may be closed: in Present, and beside a picture that needs the stage's whole width. */
const canCloseTabs = ({ scene, isPresenting }) => isPresenting || scene.picture.is_wide;

/** Return the key of the open tab, or "none". Code that has a fix opens by itself at the step that shows its fault. */
export function getOpenTab(state) {
  const { selectedTab, scene, session, clock } = state;
  const isUnavailable =
    (selectedTab === "cases" && !hasCasesTab(state)) || (selectedTab === "none" && !canCloseTabs(state));
  if (selectedTab && !isUnavailable) return selectedTab;
  if (scene.explanation.fix && clock.step === scene.pause_step) return "code";
  if (canCloseTabs(state)) return "none";
  return session.caseCount > 1 ? "cases" : "summary";
}

/** Open the tab `key`, or close it if the user opened it and tabs may be closed. */
export const selectTab = (state, key) => ({
  ...state,
  selectedTab: canCloseTabs(state) && key === state.selectedTab ? "none" : key,
});

/** Give a new side-by-side picture the whole width, unless the user is browsing the cases. */
export const resetSelectedTab = (state) =>
  state.scene.picture.is_wide && state.selectedTab !== "cases" ? { ...state, selectedTab: null } : state;
