import { render } from "preact";
import { connect } from "./api/client";
import { theme } from "./preferences";
import { Shell } from "./Shell";

const applyTheme = () => (document.documentElement.dataset.theme = theme.value);
applyTheme();
theme.watch(applyTheme);
connect();
render(<Shell />, document.body);
