// From whatever address an author has at hand to the folder that readers can open.

const PRIVATE_HOST =
  /^(127\.|10\.|0\.|192\.168\.|169\.254\.|172\.(1[6-9]|2\d|3[01])\.)[\d.]+$|\.(localhost|local)\.?$|^[^.]*$/;
/** These show a repository's files, but never as a site. */
const CODE_HOST =
  /^(www\.|gist\.)?(github\.(com|dev)|gitlab\.com|bitbucket\.org|codeberg\.org|raw\.githubusercontent\.com|cdn\.jsdelivr\.net|unpkg\.com)$/;
const REPOSITORY =
  /^(?:(?:www\.)?github\.(?:com|dev)|raw\.githubusercontent\.com|cdn\.jsdelivr\.net\/gh)\/([\w-]+)\/([\w.-]+?)(?:\.git)?(?:[/@]|$)/;
const FILE_OF_SITE =
  /\/(pkg(\/[^/]+\.\w+|\/)?|post\/(?!index\.)[^/]+\.\w+|docs\/[^/]+\.(md|png)|widget\.js|sw\.js|[^/]*\.(html?|md|svg))$/;

export interface Site {
  address: string;
  /** Whether a repository was given, so that this is where GitHub Pages would serve it. */
  isGuessed: boolean;
}

/** Absent unless other people could open it. */
export function publicSite(typed: string): Site | undefined {
  const url = parse(typed.trim().replace(/^git@([^:]+):/, "$1/"));
  if (!url || !/^https?:$/.test(url.protocol) || PRIVATE_HOST.test(url.hostname)) return undefined;
  const [, user, repository] = REPOSITORY.exec(url.hostname + url.pathname) ?? [];
  if (user && repository) {
    const host = `${user.toLowerCase()}.github.io`;
    const folder = repository.toLowerCase() === host ? "" : `${repository}/`;
    return { address: `https://${host}/${folder}`, isGuessed: true };
  }
  if (CODE_HOST.test(url.hostname)) return undefined;
  const folder = url.pathname.replace(FILE_OF_SITE, "/").replace(/\/?$/, "/");
  return { address: url.origin + folder, isGuessed: false };
}

function parse(address: string) {
  try {
    return new URL(/^[a-z][a-z\d+.-]*:(?!\d)/i.test(address) ? address : `https://${address}`);
  } catch {
    return undefined;
  }
}
