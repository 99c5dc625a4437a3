/**
 * An object with the members of `own`, and otherwise those that `base()` has at that moment. Its getters and methods
 * run on the base itself, so that it may be an instance of a class with private fields.
 */
export function overlay<Own extends object, Base extends object>(own: Own, base: () => Base): Own & Base {
  return new Proxy(own, {
    get(_, key) {
      if (key in own) return Reflect.get(own, key)
      const value: unknown = Reflect.get(base(), key)
      return typeof value === 'function' ? value.bind(base()) : value
    },
  }) as Own & Base
}
