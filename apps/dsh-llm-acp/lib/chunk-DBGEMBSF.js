import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{f as o}from"./chunk-NA6PWEKA.js";o();function i(r){process.stderr.write(`llm-acp: ${r.replaceAll(new RegExp("\\p{Cc}+","gu")," ")}
`)}function c(r){let s=new Set;r.subscribe(()=>{let n=new Set(r.settings.problems);for(let{settings:e,status:t}of r.servers())"problem"in e&&n.add(e.problem),t.signIn?.url&&n.add(`To sign in to ${e.name}, open ${t.signIn.url}`);for(let e of n)s.has(e)||i(e);s=n})}export{i as a,c as b};
