// The frame of every screen: a way home, a title, and the language and theme.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { visit } from "../platform/address";
import { isDark, prefer } from "../platform/preferences";
import { say } from "../session/device";
import { Link } from "./button";
import { Icon } from "./icon";

interface Props {
  /** The home screen has none. */
  title?: string;
  subtitle?: string;
  children?: ComponentChildren;
}

export function Page({ title, subtitle, children }: Props) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    document.title = title ? `${title} · Pions` : "Pions";
  }, [title]);
  useLayoutEffect(() => {
    // As after a real page load, a screen reader starts from the new title.
    if (visit.value.number > 0) heading.current?.focus({ preventScroll: true });
    scrollTo(0, visit.value.state.scroll ?? 0);
  }, []);

  const { room } = visit.value.state;
  const otherLang = document.documentElement.lang === "fr" ? "en" : "fr";
  const theme = say(isDark() ? "web-light-theme" : "web-dark-theme");
  return (
    <div class="page">
      <header class="top-bar">
        {title ? (
          <Link
            to={room ?? ""}
            class="round-button"
            label={say(room ? "web-to-friend" : "web-home")}
          >
            <Icon name="back" />
          </Link>
        ) : (
          <img src="icon.svg" alt="" width="36" height="36" />
        )}
        <hgroup>
          <h1 ref={heading} tabIndex={-1} class={title ? undefined : "wordmark"}>
            {title ?? "Pions"}
          </h1>
          {subtitle && <p>{subtitle}</p>}
        </hgroup>
        <button
          type="button"
          class="round-button"
          lang={otherLang}
          title={say("web-other-language")}
          aria-label={`${otherLang.toUpperCase()}, ${say("web-other-language")}`}
          onClick={() => prefer("lang", otherLang)}
        >
          {otherLang.toUpperCase()}
        </button>
        <button
          type="button"
          class="round-button"
          title={theme}
          aria-label={theme}
          onClick={() => prefer("theme", isDark() ? "light" : "dark")}
        >
          <Icon name={isDark() ? "sun" : "moon"} />
        </button>
      </header>
      <main>{children}</main>
    </div>
  );
}
