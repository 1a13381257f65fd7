/** Marks the chapter being read in the table of contents. */
export function followChapters(): void {
  const observer = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) {
        const link = document.querySelector(`nav a[href="#${target.id}"]`);
        if (link) link.ariaCurrent = isIntersecting ? "location" : null;
      }
    },
    { rootMargin: "-30% 0px -69% 0px" },
  );
  for (const chapter of document.querySelectorAll("main > section")) observer.observe(chapter);
}
