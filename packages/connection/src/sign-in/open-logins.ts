export interface LoginLink {
  url: string
  elicitationId?: string
}

export interface OpenLogin {
  readonly methodId: string
  link?: LoginLink
}

/**
 * The `authenticate` requests that the agent has yet to answer, with their links. One outlasts a round that is given
 * up, and an agent that is asked again may go on with that login and send no new link.
 */
export class OpenLogins {
  /** The oldest first. */
  readonly #logins = new Set<OpenLogin>()

  add(methodId: string): OpenLogin {
    const login: OpenLogin = { methodId }
    this.#logins.add(login)
    return login
  }

  delete(login: OpenLogin): void {
    this.#logins.delete(login)
  }

  /** A vendor's link does not name its request, so every link counts as the latest login's. */
  takeLink(link: LoginLink): void {
    const latest = [...this.#logins].at(-1)
    if (latest) latest.link = link
  }

  forgetLinks(isOver: (link: LoginLink) => boolean): void {
    for (const login of this.#logins) {
      if (login.link && isOver(login.link)) login.link = undefined
    }
  }

  linkOf(methodId: string): LoginLink | undefined {
    return [...this.#logins].findLast((login) => login.methodId === methodId && login.link)?.link
  }
}
