// What is around every screen, and which screen an address means.
import type { VNode } from "preact";
import { useEffect, useErrorBoundary, useRef } from "preact/hooks";
import { Link, Route, Switch, useLocation } from "wouter-preact";
import { connection, session } from "./api/client";
import { Empty } from "./parts/Empty";
import { Icon } from "./parts/Icon";
import { Inline } from "./parts/Markdown";
import { lazy } from "./parts/lazy";
import { theme } from "./preferences";
import { BlockMap } from "./screens/blocks/BlockMap";
import { Lesson } from "./screens/blocks/Lesson";
import { Card } from "./screens/Card";
import { Catalogue } from "./screens/Catalogue";
import { Lab } from "./screens/lab/Lab";
import { Progress } from "./screens/progress/Progress";
import { Quiz } from "./screens/Quiz";
import { Settings } from "./screens/settings/Settings";
import { Goal } from "./screens/today/Goal";
import { Today } from "./screens/today/Today";
import { useStore } from "./store";
import { dismiss, toasts } from "./toasts";

// The editor is most of the page's weight.
const Workbench = lazy(async () => (await import("./workbench/Workbench")).Workbench);
const Mock = lazy(async () => (await import("./screens/mock/Mock")).Mock);

const SECTIONS: [path: string, title: string, covers: RegExp][] = [
  ["/", "Today", /^\/($|goal|card|quiz|mock)/],
  ["/katas", "Katas", /^\/kata/],
  ["/blocks", "Blocks", /^\/blocks/],
  ["/progress", "Progress", /^\/progress/],
  ["/lab", "Game lab", /^\/lab/],
];

export function Shell(): VNode {
  const [path] = useLocation();
  const main = useRef<HTMLElement>(null);
  const screen = path.split("/", 3).join("/");
  const hasSession = useStore(session) !== null;
  const state = useStore(connection);
  useEffect(() => {
    main.current?.scrollTo(0, 0);
    if (!main.current?.contains(document.activeElement)) main.current?.focus();
  }, [screen]);
  return (
    <>
      <header class="top">
        <button class="button skip" onClick={() => main.current?.focus()}>
          Skip to the content
        </button>
        <Link href="/" class="brand">
          <span class="logo">
            <Icon name="logo" />
          </span>
          kata
        </Link>
        <nav aria-label="Sections">
          {SECTIONS.map(([href, title, covers]) => (
            <Link key={href} href={href} aria-current={covers.test(path) ? "page" : undefined}>
              {title}
            </Link>
          ))}
        </nav>
        <ThemeButton />
        <Link href="/settings" class="button quiet square" aria-label="Settings" title="Settings">
          <Icon name="sliders" />
        </Link>
      </header>
      {hasSession && state !== "up" && (
        <p class="banner" role="alert">
          <Icon name="alert" />
          <span>
            <strong>{state === "down" ? "kata is not running." : "This page is no longer signed in."}</strong> Run{" "}
            <code>kata web</code> to carry on. Code that you type is kept in this browser until then.
          </span>
        </p>
      )}
      <main ref={main} tabIndex={-1}>
        {hasSession ? <Screens key={screen} /> : state !== "up" && <LockedOut />}
      </main>
      <Toasts />
    </>
  );
}

function Screens(): VNode {
  const [error] = useErrorBoundary() as [unknown, unknown];
  if (error) {
    return (
      <Empty icon="alert" title="This screen could not be shown" isPage>
        <p>Your work is safe. Reloading usually cures it.</p>
        <button class="button primary" onClick={() => location.reload()}>
          Reload
        </button>
      </Empty>
    );
  }
  return (
    <Switch>
      <Route path="/" component={Today} />
      <Route path="/goal" component={Goal} />
      <Route path="/card/:kata?">{({ kata }) => <Card name={kata} />}</Route>
      <Route path="/quiz" component={Quiz} />
      <Route path="/mock">{() => <Mock />}</Route>
      <Route path="/katas" component={Catalogue} />
      <Route path="/kata/:kata/:tab?">{({ kata, tab }) => <Workbench name={kata} tab={tab} />}</Route>
      <Route path="/blocks" component={BlockMap} />
      <Route path="/blocks/:block">{({ block }) => <Lesson name={block} />}</Route>
      <Route path="/progress" component={Progress} />
      <Route path="/settings" component={Settings} />
      <Route path="/lab" component={Lab} />
      <Route>
        <Empty icon="search" title="There is no such page" isPage>
          <Link href="/" class="button primary">
            Go to today
          </Link>
        </Empty>
      </Route>
    </Switch>
  );
}

function LockedOut(): VNode {
  return (
    <Empty icon="lock" title="Open this page from your terminal" isPage>
      <p>
        kata runs your code, so it answers only you. Run <code>kata web</code>, and use the link that it prints.
      </p>
    </Empty>
  );
}

function ThemeButton(): VNode {
  const chosen = useStore(theme);
  const isDark = chosen === "dark" || (chosen === "system" && matchMedia("(prefers-color-scheme: dark)").matches);
  const label = `Use the ${isDark ? "light" : "dark"} theme`;
  return (
    <button
      class="button quiet square"
      aria-label={label}
      title={label}
      onClick={() => theme.set(isDark ? "light" : "dark")}
    >
      <Icon name={isDark ? "sun" : "moon"} />
    </button>
  );
}

function Toasts(): VNode {
  return (
    <div class="toasts" role="status">
      {useStore(toasts).map((shown) => (
        <div key={shown.text} class="toast">
          <Icon name={shown.isError ? "alert" : "info"} />
          <p>
            <Inline text={shown.text} />
          </p>
          <button class="button quiet square" aria-label="Dismiss" onClick={() => dismiss(shown)}>
            <Icon name="cross" />
          </button>
        </div>
      ))}
    </div>
  );
}
