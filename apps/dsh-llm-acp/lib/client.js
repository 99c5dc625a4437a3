window.__ModuleLoader__.load({id:"dsh-llm-acp",factory(require){
"use strict";var plugin=(()=>{var qt=Object.defineProperty;var cs=Object.getOwnPropertyDescriptor;var ps=Object.getOwnPropertyNames;var us=Object.prototype.hasOwnProperty;var I=(n=>typeof require<"u"?require:typeof Proxy<"u"?new Proxy(n,{get:(t,e)=>(typeof require<"u"?require:t)[e]}):n)(function(n){if(typeof require<"u")return require.apply(this,arguments);throw Error('Dynamic require of "'+n+'" is not supported')});var ms=(n,t)=>{for(var e in t)qt(n,e,{get:t[e],enumerable:!0})},hs=(n,t,e,r)=>{if(t&&typeof t=="object"||typeof t=="function")for(let s of ps(t))!us.call(n,s)&&s!==e&&qt(n,s,{get:()=>t[s],enumerable:!(r=cs(t,s))||r.enumerable});return n};var fs=n=>hs(qt({},"__esModule",{value:!0}),n);var Mi={};ms(Mi,{apply:()=>Ii,inject:()=>Li});var gs=/(?![\t\n\u061C\u200E\u200F]|\r\n)[\p{Cc}\p{Bidi_Control}]/gu;function yr(n){return n.replaceAll(gs,vs)}function vs(n){return`<U+${n.codePointAt(0).toString(16).toUpperCase().padStart(4,"0")}>`}function U(n){let t=Object.entries(n).map(([e,r])=>[e,(s={})=>{let i=o=>r[o].replaceAll(/\{(\w+)\}/g,(a,l)=>wr(s[l]??"",o));return{code:e,params:s,en:i("en"),zh:i("zh")}}]);return Object.fromEntries(t)}function wr(n,t="en"){return typeof n=="object"?n[t]:String(n)}function Wt(n){return typeof n=="string"?{code:"verbatim",params:{words:n},en:n,zh:n}:n}function ft({code:n,params:t,en:e,zh:r},s){let i=a=>typeof a=="object"?ft(a,s):typeof a=="string"?s(a):a,o=Object.entries(t).map(([a,l])=>[a,i(l)]);return{code:n,params:Object.fromEntries(o),en:s(e),zh:s(r)}}var br=Symbol.for("dsh-llm-acp.error"),Xe=class extends Error{constructor(e,r,s={}){let i=ft(Wt(r),yr);super(i.en,s);this.name="AcpError";this.code=e,this.text=i,this.details=s.details??{},this.undelivered=s.undelivered??!1,Object.defineProperty(this,br,{value:!0})}get failure(){return{code:this.code,message:this.message,text:this.text,...this.details}}static is(e){return typeof e=="object"&&e!==null&&br in e}};function z(n){return n instanceof Error?n.message:String(n)}var Gt="/llm-acp",Je={ping:"host.ping",image:"host.image",report:"host.report"},xr="/llm-acp-images",fe={bash:"acp_bash",edit:"acp_edit",grep:"acp_grep",read:"acp_read",web_fetch:"acp_web_fetch",write:"acp_write",other:"acp_tool"};var gt=U({noAnswer:{en:"dsh did not answer ({cause}). Check that dsh is running, and open this page at the address that it printed. Its terminal may say more.",zh:"dsh 没有响应（{cause}）。请确认 dsh 正在运行，并使用它输出的地址打开此页面。它的终端中可能有更多信息。"},partCrashed:{en:"A part of dsh-llm-acp could not be shown in this dsh: {cause}",zh:"dsh-llm-acp 的一部分无法在当前 dsh 中显示：{cause}"}});function $r({connection:n}){let t=async(...i)=>{let o=await n.rpc.call(...i);if(!o.ok)throw new Error(o.error.message);return o.value},e=[(i,o,a)=>t("/api",Gt.slice(1),{method:i,params:o},a),(i,o,a)=>t(Gt,i,o,a)];async function r(){let i=new Set;for(let o of e)try{return await o(Je.ping,{}),o}catch(a){i.add(z(a))}throw new Error([...i].join("; "))}let s;return async(i,o,a)=>{try{return await(await(s??=r()))(i,o,a)}catch(l){throw a?.aborted||(s=void 0),new Xe("FETCH_FAILED",gt.noAnswer({cause:z(l)}),{cause:l})}}}function Kt(n,t,e){let r=n;return{setOption:(s,i)=>r.call("setOption",{...t,id:s,value:i}),listSessions:s=>r.call("listSessions",{...t,cursor:s}),importSession:({id:s,title:i})=>r.call("importSession",{...t,id:s,title:i}),handOver:()=>r.call("handOver",t),continue:()=>r.call("goOn",{...t,failedTurn:e.failedTurn})}}var ys={servers:[],installs:[],notices:[],presets:[]};function Qt(n){let t=n;return{subscribe(e){let r=()=>{let{snapshot:s,problem:i}=t,o=s?.state??ys;i!==void 0?e({...o,notices:[{kind:"disconnected",message:i}]}):s&&e(o)};return r(),t.subscribe(r)},catalog:e=>t.call("catalog",e),addAgent:(e,r)=>t.call("addAgent",{agentId:e,...r}),cancelInstall:e=>t.call("cancelInstall",{agentId:e}),addCommand:e=>t.call("addCommand",e),edit:(e,r,s,i)=>t.call("edit",{serverId:e,edit:r,revision:s,origin:i}),update:e=>t.call("update",{serverId:e}),remove:e=>t.call("remove",{serverId:e}),start:e=>t.call("start",{serverId:e}),restart:e=>t.call("restart",{serverId:e}),test:(e,r)=>t.call("test",{serverId:e,...r}),signIn:(e,r)=>t.call("signIn",{serverId:e,methodId:r}),signOut:e=>t.call("signOut",{serverId:e}),traffic:e=>t.call("traffic",{serverId:e})}}function kr({name:n,poll:t,onNews:e,signal:r}){let s=new BroadcastChannel(n);s.addEventListener("message",({data:a})=>e(a)),r.addEventListener("abort",()=>s.close());async function i(){for(;!r.aborted;){let a=await t();if(r.aborted)return;s.postMessage(a),e(a)}}("locks"in navigator?navigator.locks.request(n,{signal:r},i):i()).catch(a=>r.aborted||console.error(a))}var ws=500,bs=1e4,Ze=class{constructor(t){this.#t=new Set;this.subscribe=t=>(this.#t.add(t),this.#e||this.#s(),()=>{this.#t.delete(t),queueMicrotask(()=>this.#t.size===0&&this.close())});this.#r=t}#r;#t;#e;async call(t,e){let r=await this.#n(t,e);for(;"job"in r;)await this.#a(r.job),r=await this.#n("collect",{job:r.job});if("error"in r)throw Object.assign(new Error(r.error.message),r.error);return r.value}close(){this.#e?.abort(),this.#e=void 0}async#n(t,e){let{outcome:r,snapshot:s}=await this.#r(t,e);return this.#o({snapshot:s}),r}#a(t){return new Promise(e=>{let r=()=>{this.snapshot?.runningJobs.includes(t)||(s(),e())},s=this.subscribe(r);r()})}#s(){this.close();let{signal:t}=this.#e=new AbortController,e=this.snapshot?.run,r=s=>{t.aborted||this.#o(s)};kr({name:`dsh-llm-acp:${e??Math.random()}`,signal:t,poll:this.#l(t),onNews:r}),e&&this.#i({},t).then(r)}#l(t){let e,r=0;return async()=>{r>0&&await new Promise(o=>setTimeout(o,r));let s=await this.#i({seen:e},t),i="problem"in s;return e=i?void 0:{run:s.snapshot.run,version:s.snapshot.version},r=i?Math.min(r*2||ws,bs):0,s}}#i(t,e){return this.#r("watch",t,e).then(({snapshot:r})=>({snapshot:r}),r=>({problem:Object(r).text??Object(r).message??String(r)}))}#o(t){if("problem"in t)this.problem=t.problem;else{let{run:e,version:r}=t.snapshot,s=e!==this.snapshot?.run,i=s||r>this.snapshot.version;if(!i&&this.problem===void 0)return;i&&(this.snapshot=t.snapshot),this.problem=void 0,s&&this.#e&&this.#s()}for(let e of this.#t)e()}};function Sr(n,t){let e=()=>n.locale.getLocale().active.startsWith("zh")?"zh":"en",r=new Ze((s,i,o)=>t(s,{...i,locale:e()},o));return n.effect(()=>()=>r.close()),{context:n,link:r,backend:Qt(r),locale:e,loadImage:s=>t(Je.image,{name:s}),reportFailure:(s,i)=>Yt(t,s,i)}}function Yt(n,t,e){console.error(`dsh-llm-acp: ${t} failed:`,e),n(Je.report,{part:t,cause:z(e)}).catch(()=>{})}var xs=new RegExp(`^https?://[^/]+${xr}/([\\w.-]+)$`);function Cr({loadImage:n}){let t=e=>{let r=e.target;if(!(r instanceof HTMLImageElement))return;let s=xs.exec(r.src)?.[1];s&&(e.stopPropagation(),n(s).then(i=>i&&(r.src=i),()=>{}))};return document.addEventListener("error",t,!0),()=>document.removeEventListener("error",t,!0)}var vt=globalThis,yt=vt.ShadowRoot&&(vt.ShadyCSS===void 0||vt.ShadyCSS.nativeShadow)&&"adoptedStyleSheets"in Document.prototype&&"replace"in CSSStyleSheet.prototype,Xt=Symbol(),Tr=new WeakMap,et=class{constructor(t,e,r){if(this._$cssResult$=!0,r!==Xt)throw Error("CSSResult is not constructable. Use `unsafeCSS` or `css` instead.");this.cssText=t,this.t=e}get styleSheet(){let t=this.o,e=this.t;if(yt&&t===void 0){let r=e!==void 0&&e.length===1;r&&(t=Tr.get(e)),t===void 0&&((this.o=t=new CSSStyleSheet).replaceSync(this.cssText),r&&Tr.set(e,t))}return t}toString(){return this.cssText}},Er=n=>new et(typeof n=="string"?n:n+"",void 0,Xt),A=(n,...t)=>{let e=n.length===1?n[0]:t.reduce((r,s,i)=>r+(o=>{if(o._$cssResult$===!0)return o.cssText;if(typeof o=="number")return o;throw Error("Value passed to 'css' function must be a 'css' function result: "+o+". Use 'unsafeCSS' to pass non-literal values, but take care to ensure page security.")})(s)+n[i+1],n[0]);return new et(e,n,Xt)},Ar=(n,t)=>{if(yt)n.adoptedStyleSheets=t.map(e=>e instanceof CSSStyleSheet?e:e.styleSheet);else for(let e of t){let r=document.createElement("style"),s=vt.litNonce;s!==void 0&&r.setAttribute("nonce",s),r.textContent=e.cssText,n.appendChild(r)}},Jt=yt?n=>n:n=>n instanceof CSSStyleSheet?(t=>{let e="";for(let r of t.cssRules)e+=r.cssText;return Er(e)})(n):n;var{is:$s,defineProperty:ks,getOwnPropertyDescriptor:Ss,getOwnPropertyNames:Cs,getOwnPropertySymbols:Ts,getPrototypeOf:Es}=Object,wt=globalThis,Pr=wt.trustedTypes,As=Pr?Pr.emptyScript:"",Ps=wt.reactiveElementPolyfillSupport,tt=(n,t)=>n,Zt={toAttribute(n,t){switch(t){case Boolean:n=n?As:null;break;case Object:case Array:n=n==null?n:JSON.stringify(n)}return n},fromAttribute(n,t){let e=n;switch(t){case Boolean:e=n!==null;break;case Number:e=n===null?null:Number(n);break;case Object:case Array:try{e=JSON.parse(n)}catch{e=null}}return e}},Rr=(n,t)=>!$s(n,t),_r={attribute:!0,type:String,converter:Zt,reflect:!1,useDefault:!1,hasChanged:Rr};Symbol.metadata??=Symbol("metadata"),wt.litPropertyMetadata??=new WeakMap;var ee=class extends HTMLElement{static addInitializer(t){this._$Ei(),(this.l??=[]).push(t)}static get observedAttributes(){return this.finalize(),this._$Eh&&[...this._$Eh.keys()]}static createProperty(t,e=_r){if(e.state&&(e.attribute=!1),this._$Ei(),this.prototype.hasOwnProperty(t)&&((e=Object.create(e)).wrapped=!0),this.elementProperties.set(t,e),!e.noAccessor){let r=Symbol(),s=this.getPropertyDescriptor(t,r,e);s!==void 0&&ks(this.prototype,t,s)}}static getPropertyDescriptor(t,e,r){let{get:s,set:i}=Ss(this.prototype,t)??{get(){return this[e]},set(o){this[e]=o}};return{get:s,set(o){let a=s?.call(this);i?.call(this,o),this.requestUpdate(t,a,r)},configurable:!0,enumerable:!0}}static getPropertyOptions(t){return this.elementProperties.get(t)??_r}static _$Ei(){if(this.hasOwnProperty(tt("elementProperties")))return;let t=Es(this);t.finalize(),t.l!==void 0&&(this.l=[...t.l]),this.elementProperties=new Map(t.elementProperties)}static finalize(){if(this.hasOwnProperty(tt("finalized")))return;if(this.finalized=!0,this._$Ei(),this.hasOwnProperty(tt("properties"))){let e=this.properties,r=[...Cs(e),...Ts(e)];for(let s of r)this.createProperty(s,e[s])}let t=this[Symbol.metadata];if(t!==null){let e=litPropertyMetadata.get(t);if(e!==void 0)for(let[r,s]of e)this.elementProperties.set(r,s)}this._$Eh=new Map;for(let[e,r]of this.elementProperties){let s=this._$Eu(e,r);s!==void 0&&this._$Eh.set(s,e)}this.elementStyles=this.finalizeStyles(this.styles)}static finalizeStyles(t){let e=[];if(Array.isArray(t)){let r=new Set(t.flat(1/0).reverse());for(let s of r)e.unshift(Jt(s))}else t!==void 0&&e.push(Jt(t));return e}static _$Eu(t,e){let r=e.attribute;return r===!1?void 0:typeof r=="string"?r:typeof t=="string"?t.toLowerCase():void 0}constructor(){super(),this._$Ep=void 0,this.isUpdatePending=!1,this.hasUpdated=!1,this._$Em=null,this._$Ev()}_$Ev(){this._$ES=new Promise(t=>this.enableUpdating=t),this._$AL=new Map,this._$E_(),this.requestUpdate(),this.constructor.l?.forEach(t=>t(this))}addController(t){(this._$EO??=new Set).add(t),this.renderRoot!==void 0&&this.isConnected&&t.hostConnected?.()}removeController(t){this._$EO?.delete(t)}_$E_(){let t=new Map,e=this.constructor.elementProperties;for(let r of e.keys())this.hasOwnProperty(r)&&(t.set(r,this[r]),delete this[r]);t.size>0&&(this._$Ep=t)}createRenderRoot(){let t=this.shadowRoot??this.attachShadow(this.constructor.shadowRootOptions);return Ar(t,this.constructor.elementStyles),t}connectedCallback(){this.renderRoot??=this.createRenderRoot(),this.enableUpdating(!0),this._$EO?.forEach(t=>t.hostConnected?.())}enableUpdating(t){}disconnectedCallback(){this._$EO?.forEach(t=>t.hostDisconnected?.())}attributeChangedCallback(t,e,r){this._$AK(t,r)}_$ET(t,e){let r=this.constructor.elementProperties.get(t),s=this.constructor._$Eu(t,r);if(s!==void 0&&r.reflect===!0){let i=(r.converter?.toAttribute!==void 0?r.converter:Zt).toAttribute(e,r.type);this._$Em=t,i==null?this.removeAttribute(s):this.setAttribute(s,i),this._$Em=null}}_$AK(t,e){let r=this.constructor,s=r._$Eh.get(t);if(s!==void 0&&this._$Em!==s){let i=r.getPropertyOptions(s),o=typeof i.converter=="function"?{fromAttribute:i.converter}:i.converter?.fromAttribute!==void 0?i.converter:Zt;this._$Em=s;let a=o.fromAttribute(e,i.type);this[s]=a??this._$Ej?.get(s)??a,this._$Em=null}}requestUpdate(t,e,r,s=!1,i){if(t!==void 0){let o=this.constructor;if(s===!1&&(i=this[t]),r??=o.getPropertyOptions(t),!((r.hasChanged??Rr)(i,e)||r.useDefault&&r.reflect&&i===this._$Ej?.get(t)&&!this.hasAttribute(o._$Eu(t,r))))return;this.C(t,e,r)}this.isUpdatePending===!1&&(this._$ES=this._$EP())}C(t,e,{useDefault:r,reflect:s,wrapped:i},o){r&&!(this._$Ej??=new Map).has(t)&&(this._$Ej.set(t,o??e??this[t]),i!==!0||o!==void 0)||(this._$AL.has(t)||(this.hasUpdated||r||(e=void 0),this._$AL.set(t,e)),s===!0&&this._$Em!==t&&(this._$Eq??=new Set).add(t))}async _$EP(){this.isUpdatePending=!0;try{await this._$ES}catch(e){Promise.reject(e)}let t=this.scheduleUpdate();return t!=null&&await t,!this.isUpdatePending}scheduleUpdate(){return this.performUpdate()}performUpdate(){if(!this.isUpdatePending)return;if(!this.hasUpdated){if(this.renderRoot??=this.createRenderRoot(),this._$Ep){for(let[s,i]of this._$Ep)this[s]=i;this._$Ep=void 0}let r=this.constructor.elementProperties;if(r.size>0)for(let[s,i]of r){let{wrapped:o}=i,a=this[s];o!==!0||this._$AL.has(s)||a===void 0||this.C(s,void 0,i,a)}}let t=!1,e=this._$AL;try{t=this.shouldUpdate(e),t?(this.willUpdate(e),this._$EO?.forEach(r=>r.hostUpdate?.()),this.update(e)):this._$EM()}catch(r){throw t=!1,this._$EM(),r}t&&this._$AE(e)}willUpdate(t){}_$AE(t){this._$EO?.forEach(e=>e.hostUpdated?.()),this.hasUpdated||(this.hasUpdated=!0,this.firstUpdated(t)),this.updated(t)}_$EM(){this._$AL=new Map,this.isUpdatePending=!1}get updateComplete(){return this.getUpdateComplete()}getUpdateComplete(){return this._$ES}shouldUpdate(t){return!0}update(t){this._$Eq&&=this._$Eq.forEach(e=>this._$ET(e,this[e])),this._$EM()}updated(t){}firstUpdated(t){}};ee.elementStyles=[],ee.shadowRootOptions={mode:"open"},ee[tt("elementProperties")]=new Map,ee[tt("finalized")]=new Map,Ps?.({ReactiveElement:ee}),(wt.reactiveElementVersions??=[]).push("2.1.2");var tr=globalThis,Or=n=>n,bt=tr.trustedTypes,Lr=bt?bt.createPolicy("lit-html",{createHTML:n=>n}):void 0,rr="$lit$",te=`lit$${Math.random().toFixed(9).slice(2)}$`,nr="?"+te,_s=`<${nr}>`,ye=document,nt=()=>ye.createComment(""),st=n=>n===null||typeof n!="object"&&typeof n!="function",sr=Array.isArray,Fr=n=>sr(n)||typeof n?.[Symbol.iterator]=="function",er=`[ 	
\f\r]`,rt=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,Ir=/-->/g,Mr=/>/g,ge=RegExp(`>|${er}(?:([^\\s"'>=/]+)(${er}*=${er}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),Nr=/'/g,Hr=/"/g,Br=/^(?:script|style|textarea|title)$/i,ir=n=>(t,...e)=>({_$litType$:n,strings:t,values:e}),u=ir(1),wo=ir(2),bo=ir(3),N=Symbol.for("lit-noChange"),h=Symbol.for("lit-nothing"),Dr=new WeakMap,ve=ye.createTreeWalker(ye,129);function Ur(n,t){if(!sr(n)||!n.hasOwnProperty("raw"))throw Error("invalid template strings array");return Lr!==void 0?Lr.createHTML(t):t}var zr=(n,t)=>{let e=n.length-1,r=[],s,i=t===2?"<svg>":t===3?"<math>":"",o=rt;for(let a=0;a<e;a++){let l=n[a],d,c,p=-1,f=0;for(;f<l.length&&(o.lastIndex=f,c=o.exec(l),c!==null);)f=o.lastIndex,o===rt?c[1]==="!--"?o=Ir:c[1]!==void 0?o=Mr:c[2]!==void 0?(Br.test(c[2])&&(s=RegExp("</"+c[2],"g")),o=ge):c[3]!==void 0&&(o=ge):o===ge?c[0]===">"?(o=s??rt,p=-1):c[1]===void 0?p=-2:(p=o.lastIndex-c[2].length,d=c[1],o=c[3]===void 0?ge:c[3]==='"'?Hr:Nr):o===Hr||o===Nr?o=ge:o===Ir||o===Mr?o=rt:(o=ge,s=void 0);let m=o===ge&&n[a+1].startsWith("/>")?" ":"";i+=o===rt?l+_s:p>=0?(r.push(d),l.slice(0,p)+rr+l.slice(p)+te+m):l+te+(p===-2?a:m)}return[Ur(n,i+(n[e]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),r]},it=class n{constructor({strings:t,_$litType$:e},r){let s;this.parts=[];let i=0,o=0,a=t.length-1,l=this.parts,[d,c]=zr(t,e);if(this.el=n.createElement(d,r),ve.currentNode=this.el.content,e===2||e===3){let p=this.el.content.firstChild;p.replaceWith(...p.childNodes)}for(;(s=ve.nextNode())!==null&&l.length<a;){if(s.nodeType===1){if(s.hasAttributes())for(let p of s.getAttributeNames())if(p.endsWith(rr)){let f=c[o++],m=s.getAttribute(p).split(te),g=/([.?@])?(.*)/.exec(f);l.push({type:1,index:i,name:g[2],strings:m,ctor:g[1]==="."?$t:g[1]==="?"?kt:g[1]==="@"?St:be}),s.removeAttribute(p)}else p.startsWith(te)&&(l.push({type:6,index:i}),s.removeAttribute(p));if(Br.test(s.tagName)){let p=s.textContent.split(te),f=p.length-1;if(f>0){s.textContent=bt?bt.emptyScript:"";for(let m=0;m<f;m++)s.append(p[m],nt()),ve.nextNode(),l.push({type:2,index:++i});s.append(p[f],nt())}}}else if(s.nodeType===8)if(s.data===nr)l.push({type:2,index:i});else{let p=-1;for(;(p=s.data.indexOf(te,p+1))!==-1;)l.push({type:7,index:i}),p+=te.length-1}i++}}static createElement(t,e){let r=ye.createElement("template");return r.innerHTML=t,r}};function we(n,t,e=n,r){if(t===N)return t;let s=r!==void 0?e._$Co?.[r]:e._$Cl,i=st(t)?void 0:t._$litDirective$;return s?.constructor!==i&&(s?._$AO?.(!1),i===void 0?s=void 0:(s=new i(n),s._$AT(n,e,r)),r!==void 0?(e._$Co??=[])[r]=s:e._$Cl=s),s!==void 0&&(t=we(n,s._$AS(n,t.values),s,r)),t}var xt=class{constructor(t,e){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=e}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:e},parts:r}=this._$AD,s=(t?.creationScope??ye).importNode(e,!0);ve.currentNode=s;let i=ve.nextNode(),o=0,a=0,l=r[0];for(;l!==void 0;){if(o===l.index){let d;l.type===2?d=new Ae(i,i.nextSibling,this,t):l.type===1?d=new l.ctor(i,l.name,l.strings,this,t):l.type===6&&(d=new Ct(i,this,t)),this._$AV.push(d),l=r[++a]}o!==l?.index&&(i=ve.nextNode(),o++)}return ve.currentNode=ye,s}p(t){let e=0;for(let r of this._$AV)r!==void 0&&(r.strings!==void 0?(r._$AI(t,r,e),e+=r.strings.length-2):r._$AI(t[e])),e++}},Ae=class n{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(t,e,r,s){this.type=2,this._$AH=h,this._$AN=void 0,this._$AA=t,this._$AB=e,this._$AM=r,this.options=s,this._$Cv=s?.isConnected??!0}get parentNode(){let t=this._$AA.parentNode,e=this._$AM;return e!==void 0&&t?.nodeType===11&&(t=e.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,e=this){t=we(this,t,e),st(t)?t===h||t==null||t===""?(this._$AH!==h&&this._$AR(),this._$AH=h):t!==this._$AH&&t!==N&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.T(t):Fr(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==h&&st(this._$AH)?this._$AA.nextSibling.data=t:this.T(ye.createTextNode(t)),this._$AH=t}$(t){let{values:e,_$litType$:r}=t,s=typeof r=="number"?this._$AC(t):(r.el===void 0&&(r.el=it.createElement(Ur(r.h,r.h[0]),this.options)),r);if(this._$AH?._$AD===s)this._$AH.p(e);else{let i=new xt(s,this),o=i.u(this.options);i.p(e),this.T(o),this._$AH=i}}_$AC(t){let e=Dr.get(t.strings);return e===void 0&&Dr.set(t.strings,e=new it(t)),e}k(t){sr(this._$AH)||(this._$AH=[],this._$AR());let e=this._$AH,r,s=0;for(let i of t)s===e.length?e.push(r=new n(this.O(nt()),this.O(nt()),this,this.options)):r=e[s],r._$AI(i),s++;s<e.length&&(this._$AR(r&&r._$AB.nextSibling,s),e.length=s)}_$AR(t=this._$AA.nextSibling,e){for(this._$AP?.(!1,!0,e);t!==this._$AB;){let r=Or(t).nextSibling;Or(t).remove(),t=r}}setConnected(t){this._$AM===void 0&&(this._$Cv=t,this._$AP?.(t))}},be=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,e,r,s,i){this.type=1,this._$AH=h,this._$AN=void 0,this.element=t,this.name=e,this._$AM=s,this.options=i,r.length>2||r[0]!==""||r[1]!==""?(this._$AH=Array(r.length-1).fill(new String),this.strings=r):this._$AH=h}_$AI(t,e=this,r,s){let i=this.strings,o=!1;if(i===void 0)t=we(this,t,e,0),o=!st(t)||t!==this._$AH&&t!==N,o&&(this._$AH=t);else{let a=t,l,d;for(t=i[0],l=0;l<i.length-1;l++)d=we(this,a[r+l],e,l),d===N&&(d=this._$AH[l]),o||=!st(d)||d!==this._$AH[l],d===h?t=h:t!==h&&(t+=(d??"")+i[l+1]),this._$AH[l]=d}o&&!s&&this.j(t)}j(t){t===h?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},$t=class extends be{constructor(){super(...arguments),this.type=3}j(t){this.element[this.name]=t===h?void 0:t}},kt=class extends be{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.name,!!t&&t!==h)}},St=class extends be{constructor(t,e,r,s,i){super(t,e,r,s,i),this.type=5}_$AI(t,e=this){if((t=we(this,t,e,0)??h)===N)return;let r=this._$AH,s=t===h&&r!==h||t.capture!==r.capture||t.once!==r.once||t.passive!==r.passive,i=t!==h&&(r===h||s);s&&this.element.removeEventListener(this.name,this,r),i&&this.element.addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,t):this._$AH.handleEvent(t)}},Ct=class{constructor(t,e,r){this.element=t,this.type=6,this._$AN=void 0,this._$AM=e,this.options=r}get _$AU(){return this._$AM._$AU}_$AI(t){we(this,t)}},jr={M:rr,P:te,A:nr,C:1,L:zr,R:xt,D:Fr,V:we,I:Ae,H:be,N:kt,U:St,B:$t,F:Ct},Rs=tr.litHtmlPolyfillSupport;Rs?.(it,Ae),(tr.litHtmlVersions??=[]).push("3.3.3");var Vr=(n,t,e)=>{let r=e?.renderBefore??t,s=r._$litPart$;if(s===void 0){let i=e?.renderBefore??null;r._$litPart$=s=new Ae(t.insertBefore(nt(),i),i,void 0,e??{})}return s._$AI(n),s};var or=globalThis,ae=class extends ee{constructor(){super(...arguments),this.renderOptions={host:this},this._$Do=void 0}createRenderRoot(){let t=super.createRenderRoot();return this.renderOptions.renderBefore??=t.firstChild,t}update(t){let e=this.render();this.hasUpdated||(this.renderOptions.isConnected=this.isConnected),super.update(t),this._$Do=Vr(e,this.renderRoot,this.renderOptions)}connectedCallback(){super.connectedCallback(),this._$Do?.setConnected(!0)}disconnectedCallback(){super.disconnectedCallback(),this._$Do?.setConnected(!1)}render(){return N}};ae._$litElement$=!0,ae.finalized=!0,or.litElementHydrateSupport?.({LitElement:ae});var Os=or.litElementPolyfillSupport;Os?.({LitElement:ae});(or.litElementVersions??=[]).push("4.2.2");var qr={title:"ACP Servers",intro:"Use a coding agent as a model. Each server appears in the model picker.",loading:"Loading…",cancel:"Cancel",dismiss:"Dismiss",retry:"Try again",refresh:"Refresh",copy:"Copy",copied:"Copied",copyFailed:"Could not copy. Select the text instead.",removeItem:"Remove {name}","notice.settings":"Some settings were not understood. Correct them in the configuration file.","notice.feature-off":"A feature is turned off","notice.unsupported-host":"ACP agents cannot run on this host","notice.disconnected":"Not connected. This page reconnects by itself.",servers:"My servers","servers.empty":"No servers yet","servers.emptyHint":"Pick an agent from the registry, or add one that you already have.","servers.browse":"Add from the registry","servers.custom":"Add a custom agent","custom.title":"Custom agent","custom.hint":"The command that starts the agent in ACP mode. It runs without a shell.","custom.optional":"Optional",add:"Add",addAgent:"Add {name}",addFailed:"Could not add the agent",registry:"Registry","registry.search":"Search agents","registry.failed":"Could not load the registry","registry.cache":"The registry cannot be reached. This is the list from the last visit.","registry.built-in":"The registry cannot be reached. These are a few well-known agents.","registry.noMatch":"No agent matches “{query}”.","registry.empty":"The registry lists no agents.","registry.added":"Added","registry.manage":"Manage","registry.manageAgent":"Manage {name}","registry.website":"Website","registry.websiteOf":"Website of {name}","registry.license":"Licence","registry.licenseNamed":"Licence: {name}","registry.needs-program":"Needs {program}, which is not installed. Install {source}, then refresh.","registry.no-build":"No build for this platform ({platform}).",install:"Download and add","install.from":"This agent is a program, downloaded from:","install.checksum":"The download is checked against the registry's checksum.","install.noChecksum":"The registry gives no checksum, so the download cannot be verified.","install.libcMismatch":"This system uses musl and the build is not marked for it, so it may not start.","install.existing":"A program of the same name is installed. Use it only if it is this agent:","install.useExisting":"Use the installed program","install.otherVersion":"Version {version} is already installed:","install.failed":"Could not install {name}","install.download":"Downloading…","install.unpack":"Unpacking…","state.stopped":"Not started","state.starting":"Starting…","state.ready":"Ready","state.needs-sign-in":"Needs sign-in","state.failed":"Failed","state.invalid":"Invalid settings","server.failed":"The agent is not running","server.invalid":"This server cannot be used until its settings are corrected","server.invalidInFile":"Correct this server in the configuration file","server.editSettings":"Edit settings","server.showTraffic":"Show traffic","server.start":"Start","server.restart":"Restart","server.signOut":"Sign out","server.actionFailed":"That did not work","server.stderr":"The agent's error output","held.approvals":"Held by approvals","held.sandbox":"Held by the sandbox","held.nothing":"Presets not enforced","held.approvalsHint":"This agent is tested to ask before each change that the preset does not allow.","held.sandboxHint":"Under a restricted preset this agent runs in a sandbox, and can write only where the preset allows.","held.nothingHint":"The sandbox is off, so this agent may change files without asking, under any preset. Turn it on under Advanced settings.","sandbox.blocked":"The sandbox kept the agent from writing","sandbox.allow":"Allow writing to {path}","sandbox.missing":"The preset cannot be enforced here","sandbox.without":"Run without the sandbox","server.update":"Version {version} is available.","server.updateNow":"Update","server.host":"This server comes from the plugin's own configuration, and can be removed only there. Saving keeps your own copy.",remove:"Remove","remove.user":"Remove {name}? Its settings and keys are deleted. Conversations are kept.","remove.override":"Remove your copy of {name}? The plugin's own configuration applies again.","remove.download":"The program that was downloaded for it is deleted too.","signIn.title":"Sign in to {name}","signIn.choose":"Choose how to sign in. Your choice is remembered.","signIn.none":"Sign in with the agent's own program, or add its API key to the server's environment variables.","signIn.keyHint":"An API key goes in the server's settings, as an environment variable.","signIn.where":"See Settings → ACP Servers.","signIn.masked":"Put your own values in place of the masked ones.","signIn.how":"To sign in:","signIn.use":"Sign in","signIn.useMethod":"Sign in: {name}","signIn.waiting":"Waiting…","signIn.terminal":"Run this in a terminal, then check again:","signIn.check":"Check again","signIn.finish":"Finish signing in on {host}.","signIn.open":"Open the sign-in page","signIn.failed":"Could not sign in. Try again, or choose another method.",editor:"Settings","editor.name":"Name","editor.commandLine":"Command","editor.env":"Environment variables","editor.envHint":"API keys go here. A saved value is never shown again.","editor.addVariable":"Add variable","editor.variableName":"Variable name","editor.addHeader":"Add header","editor.headerName":"Header name","editor.value":"Value","editor.valueOf":"Value of {name}","editor.stored":"Saved. Type to replace.","editor.models":"Models","editor.modelsAll":"All are offered in the picker. Tick some to offer only those.","editor.modelsSome":"{count} of {total} are offered in the picker.","editor.modelsUnknown":"The agent has not listed any models yet.","editor.findModels":"Look up models","editor.findFailed":"Could not look up the models","editor.filterModels":"Filter models","editor.selectAll":"Select all","editor.clear":"Clear","editor.authMethod":"Sign-in method","editor.automatic":"Automatic","editor.advanced":"Advanced settings","editor.sandbox":"Sandbox","editor.sandbox.auto":"When needed","editor.sandbox.always":"Always","editor.sandbox.off":"Off","editor.approvals":"Approvals","editor.approvals.ask":"Ask me","editor.approvals.sandboxed":"Allow commands in the sandbox","editor.writablePaths":"Writable paths","editor.writablePathsHint":"Further folders or files that the agent may write in the sandbox.","editor.addPath":"Add path","editor.path":"Path","editor.options":"Agent options","editor.optionsHint":"Defaults for the agent's own options in new conversations.","editor.addOption":"Add option","editor.optionId":"Option","editor.on":"On","editor.off":"Off","editor.customModels":"Custom models","editor.customModelsHint":"Add a model that the agent does not list, or rename one. These are always offered.","editor.addModel":"Add model","editor.modelId":"Model ID","editor.modelName":"Display name","editor.presets":"Permission presets","editor.presetsHint":"For each preset: the agent's mode, and whether notes on its subagents are shown.","editor.modeFor":"Mode for {preset}","editor.subagentsFor":"Subagents for {preset}","editor.notice":"Show subagents","editor.silent":"Hide subagents","editor.harnessTools":"Tools shared with the agent","editor.tools.auto":"Added tools and skills","editor.tools.none":"None","editor.tools.list":"Only these…","editor.toolNames":"Tool names, separated by commas","editor.mcpServers":"MCP servers","editor.mcpHint":"The agent connects to these itself.","editor.addMcp":"Add MCP server","editor.mcpName":"MCP server name","editor.mcpTransport":"Connection","editor.mcp.command":"MCP command","editor.mcp.url":"MCP URL","editor.save":"Save","editor.saved":"Saved","editor.unsaved":"Unsaved changes","editor.discard":"Discard","editor.saveFailed":"Could not save. Correct this and save again.","editor.conflict":"This server was changed elsewhere while you were editing.","editor.conflictHint":"Saving anyway applies your changes and keeps the rest.","editor.overwrite":"Save anyway",test:"Test","test.hint":"Starts the agent and asks for its models.","test.withMessage":"Also send one message, which may be billed","test.messageLabel":"Test message","test.defaultMessage":"Reply with one short sentence.","test.run":"Run test","test.running":"Testing…","test.couldNotRun":"Could not run the test","test.handshake":"Handshake","test.models":"Models","test.message":"Message","test.passed":"Passed","test.failed":"Failed",continue:"Continue",conversation:"Conversation with {name}","conversation.failed":"That did not work",options:"Options",sessions:"Sessions of {name}","sessions.hint":"Choose a session of {name} in this workspace to continue it here.","sessions.search":"Search sessions","sessions.count":"Sessions found: {count}","sessions.none":"The agent lists no sessions here.","sessions.more":"Show more","sessions.failed":"Could not list the sessions","sessions.importing":"Importing…",terminal:"Open in terminal","terminal.hint":"Run this to go on in the terminal of {name}. Quit it before you write here again.",usage:"Usage","usage.source":"As reported by {name}.","usage.cost":"Cost of this conversation","usage.tokens":"Tokens","usage.input":"{count} in","usage.cachedRead":"{count} cache read","usage.cachedWrite":"{count} cache write","usage.output":"{count} out","usage.percent":"{percent}% used","usage.remaining":"{amount} left","usage.resets":"Resets {time}","usage.ok":"Within the limit","usage.warning":"Near the limit","usage.exceeded":"Limit reached",traffic:"Traffic","traffic.filter":"Filter traffic","traffic.kind":"Kind of line","traffic.all":"All","traffic.sent":"Sent","traffic.received":"Received","traffic.stderr":"stderr","traffic.noise":"stdout","traffic.note":"Note","traffic.empty":"Nothing yet. Start the agent or run a test.","traffic.noMatch":"No line matches the filter.","traffic.hint":"{count} of {total} lines. Keys and variables are masked; your messages are not.","traffic.copy":"Copy for a bug report","traffic.failed":"Could not load the traffic"};var Wr={title:"ACP 服务",intro:"把编程智能体当作模型使用。每个服务都会出现在模型选择器中。",loading:"加载中…",cancel:"取消",dismiss:"关闭",retry:"重试",refresh:"刷新",copy:"复制",copied:"已复制",copyFailed:"无法复制，请手动选择文本。",removeItem:"移除 {name}","notice.settings":"部分设置无法识别，请在配置文件中更正。","notice.feature-off":"有一项功能已关闭","notice.unsupported-host":"当前宿主无法运行 ACP 智能体","notice.disconnected":"连接已断开，本页会自动重连。",servers:"我的服务","servers.empty":"还没有服务","servers.emptyHint":"从注册表中挑选一个智能体，或添加你已安装的智能体。","servers.browse":"从注册表添加","servers.custom":"添加自定义智能体","custom.title":"自定义智能体","custom.hint":"以 ACP 模式启动智能体的命令，不经过 shell 运行。","custom.optional":"可选",add:"添加",addAgent:"添加 {name}",addFailed:"无法添加智能体",registry:"注册表","registry.search":"搜索智能体","registry.failed":"无法加载注册表","registry.cache":"无法连接注册表，以下是上次保存的列表。","registry.built-in":"无法连接注册表，以下是内置的常用智能体。","registry.noMatch":"没有与“{query}”匹配的智能体。","registry.empty":"注册表中没有智能体。","registry.added":"已添加","registry.manage":"管理","registry.manageAgent":"管理 {name}","registry.website":"网站","registry.websiteOf":"{name} 的网站","registry.license":"许可证","registry.licenseNamed":"许可证：{name}","registry.needs-program":"未找到 {program}。请安装 {source} 后刷新。","registry.no-build":"没有适用于此平台（{platform}）的版本。",install:"下载并添加","install.from":"该智能体是独立程序，将从以下地址下载：","install.checksum":"下载内容将按注册表中的校验和进行验证。","install.noChecksum":"注册表未提供校验和，无法验证下载内容。","install.libcMismatch":"此系统使用 musl，而该版本未标明支持，可能无法启动。","install.existing":"已安装同名程序。请确认它就是该智能体后再使用：","install.useExisting":"使用已安装的程序","install.otherVersion":"本机已安装 {version} 版本：","install.failed":"无法安装 {name}","install.download":"下载中…","install.unpack":"解压中…","state.stopped":"未启动","state.starting":"启动中…","state.ready":"就绪","state.needs-sign-in":"需要登录","state.failed":"失败","state.invalid":"设置无效","server.failed":"智能体未能运行","server.invalid":"更正设置后才能使用此服务","server.invalidInFile":"请在配置文件中更正此服务的设置","server.editSettings":"编辑设置","server.showTraffic":"查看通信记录","server.start":"启动","server.restart":"重启","server.signOut":"退出登录","server.actionFailed":"操作未成功","server.stderr":"智能体的错误输出","held.approvals":"由审批约束","held.sandbox":"由沙箱约束","held.nothing":"不受权限预设约束","held.approvalsHint":"经测试，该智能体在做出权限预设不允许的更改前会先询问。","held.sandboxHint":"在受限的权限预设下，该智能体在沙箱中运行，只能写入预设允许的位置。","held.nothingHint":"沙箱已关闭，该智能体在任何权限预设下都可能不经询问就修改文件。可在“高级设置”中开启沙箱。","sandbox.blocked":"沙箱阻止了智能体写入","sandbox.allow":"允许写入 {path}","sandbox.missing":"此处无法执行权限预设","sandbox.without":"不使用沙箱运行","server.update":"有新版本 {version}。","server.updateNow":"更新","server.host":"此服务来自插件自身的配置，只能在那里移除。保存后会生成你自己的副本。",remove:"移除","remove.user":"移除 {name}？其设置和密钥将被删除，对话会保留。","remove.override":"移除你的 {name} 副本？将恢复使用插件自身的配置。","remove.download":"为它下载的程序也会被删除。","signIn.title":"登录 {name}","signIn.choose":"请选择登录方式，以后将沿用此方式。","signIn.none":"请通过智能体自带的程序登录，或将其 API 密钥添加到服务的环境变量中。","signIn.keyHint":"如使用 API 密钥，请将其添加到该服务的环境变量中。","signIn.where":"请前往“设置 → ACP 服务”。","signIn.masked":"请将被隐藏的部分替换为你自己的值。","signIn.how":"登录方法：","signIn.use":"登录","signIn.useMethod":"登录：{name}","signIn.waiting":"等待中…","signIn.terminal":"请在终端中运行以下命令，然后重新检查：","signIn.check":"重新检查","signIn.finish":"请在 {host} 上完成登录。","signIn.open":"打开登录页面","signIn.failed":"登录失败。请重试或换一种方式。",editor:"设置","editor.name":"名称","editor.commandLine":"命令","editor.env":"环境变量","editor.envHint":"API 密钥填在这里。保存后的值不会再显示。","editor.addVariable":"添加变量","editor.variableName":"变量名","editor.addHeader":"添加请求头","editor.headerName":"请求头名称","editor.value":"值","editor.valueOf":"{name} 的值","editor.stored":"已保存，输入即可替换","editor.models":"模型","editor.modelsAll":"模型选择器默认列出全部模型，勾选后只列出所选模型。","editor.modelsSome":"模型选择器会列出 {total} 个模型中的 {count} 个。","editor.modelsUnknown":"智能体尚未列出任何模型。","editor.findModels":"获取模型列表","editor.findFailed":"无法获取模型列表","editor.filterModels":"筛选模型","editor.selectAll":"全选","editor.clear":"清除","editor.authMethod":"登录方式","editor.automatic":"自动","editor.advanced":"高级设置","editor.sandbox":"沙箱","editor.sandbox.auto":"需要时使用","editor.sandbox.always":"始终使用","editor.sandbox.off":"关闭","editor.approvals":"审批","editor.approvals.ask":"询问我","editor.approvals.sandboxed":"在沙箱中直接运行命令","editor.writablePaths":"可写路径","editor.writablePathsHint":"智能体在沙箱中还可以写入的文件夹或文件。","editor.addPath":"添加路径","editor.path":"路径","editor.options":"智能体选项","editor.optionsHint":"新对话中智能体自身选项的默认值。","editor.addOption":"添加选项","editor.optionId":"选项","editor.on":"开","editor.off":"关","editor.customModels":"自定义模型","editor.customModelsHint":"添加智能体未列出的模型，或为模型改名。这些模型始终会列出。","editor.addModel":"添加模型","editor.modelId":"模型 ID","editor.modelName":"显示名称","editor.presets":"权限预设","editor.presetsHint":"为每个预设指定智能体的模式，以及是否显示子智能体的动态。","editor.modeFor":"{preset} 的模式","editor.subagentsFor":"{preset} 的子智能体","editor.notice":"显示子智能体","editor.silent":"隐藏子智能体","editor.harnessTools":"共享给智能体的工具","editor.tools.auto":"已添加的工具和技能","editor.tools.none":"无","editor.tools.list":"仅限以下工具…","editor.toolNames":"工具名称，以逗号分隔","editor.mcpServers":"MCP 服务","editor.mcpHint":"智能体会自行连接这些服务。","editor.addMcp":"添加 MCP 服务","editor.mcpName":"MCP 服务名称","editor.mcpTransport":"连接方式","editor.mcp.command":"MCP 命令","editor.mcp.url":"MCP 地址","editor.save":"保存","editor.saved":"已保存","editor.unsaved":"有未保存的更改","editor.discard":"放弃更改","editor.saveFailed":"无法保存。请更正后再次保存。","editor.conflict":"在你编辑期间，此服务已在别处被修改。","editor.conflictHint":"选择“仍然保存”只会写入你的改动，其余内容保持不变。","editor.overwrite":"仍然保存",test:"测试","test.hint":"启动智能体并查询其模型。","test.withMessage":"同时发送一条消息（可能产生费用）","test.messageLabel":"测试消息","test.defaultMessage":"请用一句话简短回复。","test.run":"运行测试","test.running":"测试中…","test.couldNotRun":"无法运行测试","test.handshake":"握手","test.models":"模型","test.message":"消息","test.passed":"通过","test.failed":"失败",continue:"继续",conversation:"与 {name} 的对话","conversation.failed":"操作未成功",options:"选项",sessions:"{name} 的会话","sessions.hint":"选择 {name} 在此工作区的一个会话，即可在这里继续。","sessions.search":"搜索会话","sessions.count":"找到 {count} 个会话","sessions.none":"智能体没有列出此工作区的会话。","sessions.more":"显示更多","sessions.failed":"无法列出会话","sessions.importing":"正在导入…",terminal:"在终端中继续","terminal.hint":"运行此命令即可在 {name} 的终端中继续。回到这里发送消息前，请先退出终端。",usage:"用量","usage.source":"以下数据由 {name} 报告。","usage.cost":"此对话的费用","usage.tokens":"Token","usage.input":"输入 {count}","usage.cachedRead":"缓存读取 {count}","usage.cachedWrite":"缓存写入 {count}","usage.output":"输出 {count}","usage.percent":"已用 {percent}%","usage.remaining":"剩余 {amount}","usage.resets":"{time} 重置","usage.ok":"未达上限","usage.warning":"接近上限","usage.exceeded":"已达上限",traffic:"通信记录","traffic.filter":"筛选通信记录","traffic.kind":"记录类型","traffic.all":"全部","traffic.sent":"发送","traffic.received":"接收","traffic.stderr":"stderr","traffic.noise":"stdout","traffic.note":"备注","traffic.empty":"暂无记录。请启动智能体或运行测试。","traffic.noMatch":"没有符合筛选条件的记录。","traffic.hint":"共 {total} 条，显示 {count} 条。密钥和变量值已隐藏，消息内容未隐藏。","traffic.copy":"复制以反馈问题","traffic.failed":"无法加载通信记录"};function le(n,t,e={}){return(n==="zh"?Wr:qr)[t].replace(/\{(\w+)\}/g,(r,s)=>String(e[s]))}function Q({tone:n,title:t,detail:e,more:r,actions:s}){return u`<div class="callout stack tight ${n}" role=${n==="error"?"alert":"status"}>
    <div class="callout-title">${t}</div>
    ${e?u`<div class="detail" tabindex="0">${e}</div>`:h} ${r}
    ${s?u`<div class="row wrap">${s}</div>`:h}
  </div>`}function Tt(n,t,e){return!t||e?.includes(t.trim())?h:u`<details>
    <summary class="hint">${n("server.stderr")}</summary>
    <p class="code detail" tabindex="0">${t}</p>
  </details>`}var Gr=A`
  button,
  summary {
    padding: 0;
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
    cursor: pointer;
  }
  a {
    color: inherit;
  }
  :focus-visible {
    outline: 2px solid var(--_accent);
    outline-offset: 1px;
  }
  .icon {
    flex: none;
    width: 14px;
    height: 14px;
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 1.4;
  }

  .button {
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 4px;
    height: 28px;
    padding: 0 10px;
    border: 1px solid var(--_border);
    border-radius: 18px;
    font-size: 12px;
    text-decoration: none;
    white-space: nowrap;
  }
  .button:hover {
    background: var(--_hover);
  }
  .large {
    height: 36px;
    padding: 0 14px;
    font-size: 14px;
  }
  .long {
    flex: initial;
    height: auto;
    min-height: 28px;
    overflow-wrap: anywhere;
    white-space: normal;
  }
  .primary,
  .primary:hover {
    border-color: transparent;
    background: var(--_primary);
    color: var(--_on-primary);
  }
  .primary:hover {
    opacity: 0.85;
  }
  .quiet {
    border-color: transparent;
    color: var(--_muted);
  }
  .danger {
    color: var(--_danger-text);
  }
  .square {
    width: 28px;
    padding: 0;
    border-radius: 6px;
  }
  .dashed {
    flex: 1 1 180px;
    gap: 6px;
    height: 44px;
    border-style: dashed;
    border-radius: 12px;
    font-size: 14px;
  }
  .button[aria-disabled='true'] {
    opacity: 0.4;
    cursor: default;
  }

  .input {
    width: 100%;
    min-width: 0;
    height: 32px;
    padding: 0 10px;
    border: 1px solid var(--_border);
    border-radius: 8px;
    background: var(--_field);
    color: inherit;
    font: inherit;
    font-size: 13px;
    text-overflow: ellipsis;
  }
  .input.code {
    font-family: var(--_code-font);
    font-size: 12px;
  }
  .input:focus {
    border-color: var(--_primary);
    outline: none;
  }
  .input[aria-invalid] {
    border-color: var(--_danger);
    box-shadow: 0 0 0 1px var(--_danger);
  }
  .input::placeholder {
    color: var(--_muted);
    font-family: var(--acp-font, system-ui, sans-serif);
    opacity: 0.75;
  }
  .select,
  .search-box {
    position: relative;
    display: flex;
    align-items: center;
    min-width: 0;
  }
  .select .icon,
  .search-box .icon {
    position: absolute;
    color: var(--_muted);
    pointer-events: none;
  }
  .select .input {
    padding-right: 28px;
    appearance: none;
    cursor: pointer;
  }
  .select .icon {
    right: 10px;
  }
  .search-box .input {
    padding-left: 32px;
  }
  .search-box .icon {
    left: 11px;
  }
  .checkbox {
    display: flex;
    align-items: center;
    gap: 8px;
    font-size: 13px;
    cursor: pointer;
  }
  .checkbox input {
    flex: none;
    margin: 0;
    accent-color: var(--_primary);
  }

  [role='tablist'] {
    display: flex;
    gap: 22px;
    border-bottom: 1px solid var(--_border);
  }
  [role='tab'] {
    margin-bottom: -1px;
    padding: 7px 1px;
    border-bottom: 2px solid transparent;
    color: var(--_muted);
    font-size: 13px;
    line-height: 20px;
  }
  [role='tab']:hover,
  [aria-selected='true'] {
    color: var(--_text);
  }
  [aria-selected='true'] {
    border-color: currentColor;
  }
`;var Kr=A`
  * {
    box-sizing: border-box;
  }
  [hidden] {
    display: none !important;
  }
  h2,
  h3,
  p,
  ul {
    margin: 0;
    padding: 0;
    font: inherit;
    list-style: none;
  }

  .stack {
    display: flex;
    flex-direction: column;
    gap: 10px;
  }
  .tight {
    gap: 6px;
  }
  .roomy {
    gap: 14px;
  }
  .row {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  .spaced {
    gap: 12px;
  }
  .wrap {
    flex-wrap: wrap;
  }
  .grow {
    flex: 1;
    min-width: 0;
  }
  .start {
    align-self: flex-start;
  }

  .name {
    font-weight: 500;
  }
  .clip {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .caption,
  .hint,
  .detail,
  .code {
    font-size: 12px;
    line-height: 18px;
  }
  .caption {
    font-weight: 500;
  }
  .hint {
    color: var(--_muted);
    overflow-wrap: anywhere;
  }
  .code {
    font-family: var(--_code-font);
    overflow-wrap: anywhere;
  }
  .detail {
    max-height: 189px;
    overflow-y: auto;
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
  .snippet {
    max-height: 75px;
    padding: 6px 10px;
    border: 1px solid var(--_border);
    border-radius: 8px;
    background: var(--_field);
  }
  .badge {
    flex: none;
    padding: 1px 8px;
    border-radius: 10px;
    background: var(--_fill);
    color: var(--_muted);
    font-size: 11px;
    font-weight: 500;
    line-height: 17px;
  }

  .card {
    padding: 12px 14px;
    border: 1px solid var(--_border);
    border-radius: 12px;
  }
  .panel {
    padding: 14px 16px;
    border-radius: 12px;
    background: var(--_fill);
  }
  .divided {
    padding-top: 12px;
    border-top: 1px solid var(--_border);
  }
  .empty {
    padding: 24px 16px;
    color: var(--_muted);
    font-size: 13px;
    text-align: center;
    overflow-wrap: anywhere;
  }

  .error,
  .failed,
  .invalid {
    --_tone: var(--_danger);
  }
  .warning,
  .needs-sign-in {
    --_tone: var(--_warning);
  }
  .info,
  .starting {
    --_tone: var(--_accent);
  }
  .ready {
    --_tone: var(--_success);
  }
  .stopped {
    --_tone: color-mix(in srgb, var(--_muted) 50%, transparent);
  }
  .callout {
    padding: 10px 12px;
    border-radius: 8px;
    background: color-mix(in srgb, var(--_tone) 9%, transparent);
  }
  .callout-title {
    font-size: 13px;
    font-weight: 500;
    line-height: 20px;
    overflow-wrap: anywhere;
  }
  .error > .callout-title {
    color: var(--_danger-text);
  }
  .dot {
    flex: none;
    width: 8px;
    height: 8px;
    border-radius: 50%;
    background: var(--_tone);
  }
  .skeleton {
    height: 66px;
    border-radius: 12px;
    background: var(--_hover);
  }

  [role='progressbar'] {
    overflow: hidden;
    border-radius: 2px;
    background: var(--_border);
  }
  [role='progressbar'] > div {
    height: 4px;
    border-radius: 2px;
    background: var(--_accent);
  }

  @media (prefers-reduced-motion: no-preference) {
    .skeleton,
    .dot.starting {
      animation: pulse 0.8s infinite alternate;
    }
    [role='progressbar'] > div {
      transition: width 0.2s;
    }
    [role='progressbar']:not([aria-valuenow]) > div {
      animation: slide 1.2s infinite linear;
    }
    .chevron {
      transition: rotate 0.16s;
    }
  }
  @keyframes pulse {
    to {
      opacity: 0.4;
    }
  }
  @keyframes slide {
    from {
      translate: -100%;
    }
    to {
      translate: 340%;
    }
  }
`;var re={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},Pe=n=>(...t)=>({_$litDirective$:n,values:t}),de=class{constructor(t){}get _$AU(){return this._$AM._$AU}_$AT(t,e,r){this._$Ct=t,this._$AM=e,this._$Ci=r}_$AS(t,e){return this.update(t,e)}update(t,e){return this.render(...e)}};var ar=class extends de{render(t,e,r){return(!(this.element instanceof t)||r!==this.key)&&(this.element=new t),this.key=r,Object.assign(this.element,e)}},Qr=Pe(ar);var Yr=A`
  :host {
    --_text: var(--acp-text, light-dark(#111318, #f7f8fa));
    --_muted: var(--acp-text-muted, light-dark(#5f646b, #b4b9bf));
    --_surface: var(--acp-surface, light-dark(#fff, #2b2b2e));
    --_field: var(--acp-field, light-dark(#fff, #222224));
    --_fill: var(--acp-fill, light-dark(#f4f5f7, #353638));
    --_hover: var(--acp-hover, color-mix(in srgb, var(--_text) 7%, transparent));
    --_border: var(--acp-border, color-mix(in srgb, var(--_text) 12%, transparent));
    --_primary: var(--acp-primary, var(--_text));
    --_on-primary: var(--acp-on-primary, var(--_surface));
    --_accent: var(--acp-accent, light-dark(#3f74e3, #6a9ffb));
    --_success: var(--acp-success, #24b85c);
    --_warning: var(--acp-warning, #f0a014);
    --_danger: var(--acp-danger, light-dark(#e01b1b, #f26060));
    --_code-font: var(--acp-code-font, ui-monospace, Menlo, Consolas, monospace);
    /* A signal colour alone is too faint for small text. */
    --_danger-text: color-mix(in srgb, var(--_danger) 75%, var(--_text));

    display: block;
    color: var(--_text);
    font: 14px/22px var(--acp-font, system-ui, sans-serif);
  }
`;var x=class extends ae{constructor(){super(...arguments);this.locale="en";this.t=(e,r)=>le(this.locale,e,r)}static{this.properties={backend:{attribute:!1},locale:{}}}static{this.styles=[Yr,Kr,Gr]}say(e){return typeof e=="object"?e[this.locale]:e}renderFailure(e,r,s){let i=this.say(r.text??r.message);return Q({tone:"error",title:e,detail:i,more:Tt(this.t,r.stderr,i),actions:s})}child(e,r,s){return Qr(e,{backend:this.backend,locale:this.locale,...r},s)}async focusOn(e){await this.updateComplete,this.renderRoot.querySelector(e)?.focus()}};var S=class{constructor(t){this.busy=!1;this.latest=0;this.host=t}async run(t,e){let r=++this.latest;this.show(!0);try{let s=await t();if(r!==this.latest)return;this.show(!1),e?.(s)}catch(s){if(r!==this.latest)return;let i=Object(s);this.show(!1,{...i,message:i.message??String(s)})}}reset(){this.latest++,this.show(!1)}show(t,e){this.busy=t,this.failure=e,this.host.requestUpdate()}};var{I:Ls}=jr,Xr=n=>n;var Zr=n=>n.strings===void 0,Jr=()=>document.createComment(""),_e=(n,t,e)=>{let r=n._$AA.parentNode,s=t===void 0?n._$AB:t._$AA;if(e===void 0){let i=r.insertBefore(Jr(),s),o=r.insertBefore(Jr(),s);e=new Ls(i,o,n,n.options)}else{let i=e._$AB.nextSibling,o=e._$AM,a=o!==n;if(a){let l;e._$AQ?.(n),e._$AM=n,e._$AP!==void 0&&(l=n._$AU)!==o._$AU&&e._$AP(l)}if(i!==s||a){let l=e._$AA;for(;l!==i;){let d=Xr(l).nextSibling;Xr(r).insertBefore(l,s),l=d}}}return e},ce=(n,t,e=n)=>(n._$AI(t,e),n),Is={},Et=(n,t=Is)=>n._$AH=t,en=n=>n._$AH,At=n=>{n._$AR(),n._$AA.remove()};var Pt=Pe(class extends de{constructor(n){if(super(n),n.type!==re.PROPERTY&&n.type!==re.ATTRIBUTE&&n.type!==re.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!Zr(n))throw Error("`live` bindings can only contain a single expression")}render(n){return n}update(n,[t]){if(t===N||t===h)return t;let e=n.element,r=n.name;if(n.type===re.PROPERTY){if(t===e[r])return N}else if(n.type===re.BOOLEAN_ATTRIBUTE){if(!!t===e.hasAttribute(r))return N}else if(n.type===re.ATTRIBUTE&&e.getAttribute(r)===t+"")return N;return Et(n),t}});var Ms={check:"M3 8.5l3.2 3.2L13 4.8",chevron:"M4 6l4 4 4-4",close:"M4 4l8 8M12 4l-8 8",external:"M5 11l6-6M6 5h5v5",plus:"M8 2.5v11M2.5 8h11",search:"M10.8 10.8L14 14M12 7A5 5 0 112 7a5 5 0 0110 0z"};function _(n){return u`<svg class="icon ${n}" viewBox="0 0 16 16" aria-hidden="true"><path d=${Ms[n]} /></svg>`}function v(n,t,e={}){let{look:r="",label:s,inactive:i=!1}=e;return u`<button
    type="button"
    class="button ${r}"
    aria-label=${s??h}
    aria-disabled=${i}
    @click=${()=>i||t()}
  >
    ${n}
  </button>`}function Re(n,t){return u`<button class="button primary large" aria-disabled=${t}>${n}</button>`}function Oe(n,t){return u`<form class="stack roomy" @submit=${r=>{r.preventDefault(),t()}}>${n}</form>`}function C(n,t,e,{type:r="text",look:s="",placeholder:i=n,required:o=!1,invalid:a=!1}={}){return u`<input
    class="input ${s}"
    type=${r}
    aria-label=${n}
    placeholder=${i}
    autocomplete=${r==="password"?"new-password":"off"}
    spellcheck="false"
    aria-invalid=${a||h}
    ?required=${o}
    .value=${Pt(t)}
    @input=${l=>e(l.target.value)}
  />`}function pe(n,t,e){return u`<div class="search-box grow" @keydown=${s=>{s.key==="Enter"&&s.preventDefault()}}>
    ${_("search")}${C(n,t,e,{type:"search"})}
  </div>`}function R(n,t,e,r){let s=e.some(({id:i})=>i===t)?e:[...e,{id:t,name:t}];return u`<div class="select">
    <select
      class="input"
      aria-label=${n}
      @change=${i=>r(i.target.value)}
    >
      ${s.map(({id:i,name:o})=>u`<option value=${i} .selected=${Pt(i===t)}>${o}</option>`)}
    </select>
    ${_("chevron")}
  </div>`}function Le(n,t,e){return u`<label class="checkbox">
    <input type="checkbox" .checked=${Pt(t)} @change=${()=>e(!t)} />${n}
  </label>`}function Y(n,t,e){return u`<label class="stack tight">
    <span class="caption">${n}</span>${t}${e?u`<span class="hint">${e}</span>`:h}
  </label>`}function H(n,t,e){return u`<div class="stack tight" role="group" aria-label=${n}>
    <div>
      <div class="caption">${n}</div>
      ${t?u`<div class="hint">${t}</div>`:h}
    </div>
    ${e}
  </div>`}function _t(n){return u`<div class="stack" role="status" aria-label=${n("loading")}>
    <div class="skeleton"></div>
    <div class="skeleton"></div>
    <div class="skeleton"></div>
  </div>`}var X=class extends x{constructor(){super(...arguments);this.label="";this.text="";this.copied=!1;this.copying=new S(this)}static{this.properties={label:{},text:{},copied:{state:!0}}}willUpdate(e){e.has("text")&&(this.copied=!1)}copy(){this.copying.run(()=>navigator.clipboard.writeText(this.text),()=>this.copied=!0)}render(){let e=this.copying.failure?this.t("copyFailed"):this.copied?this.t("copied"):this.label;return u`<div aria-live="polite" @focusout=${()=>this.copied=!1}>
      ${v(e,()=>this.copy())}
    </div>`}};var tn=A`
  .bar {
    flex-direction: column-reverse;
  }
  .toggles {
    justify-content: end;
    padding: 0 8px;
  }
  .toggles .button {
    max-width: 100%;
  }
  .toggles [aria-expanded='true'] {
    background: var(--_hover);
    color: var(--_text);
  }
  section {
    max-height: 40vh;
    padding: 12px 16px;
    overflow-y: auto;
    overflow-wrap: anywhere;
    border: 1px solid var(--_border);
    border-radius: 20px;
    background: var(--_surface);
  }
  .select {
    width: 40%;
  }
`,rn=A`
  ul {
    max-height: 22vh;
    overflow-y: auto;
  }
  li > .row {
    width: 100%;
    padding: 4px 8px;
    border-radius: 8px;
    outline-offset: -2px;
    text-align: start;
  }
  li > .row:hover {
    background: var(--_hover);
  }
`;var Ns=["input","cachedRead","cachedWrite","output"],Hs={PTM:"minute",PTH:"hour",PD:"day",PW:"week",PM:"month"};function lr(n,t){return new Date(n).toLocaleString(t,{dateStyle:"medium",timeStyle:"short"})}function nn(n,t,{cost:e,tokens:r,quota:s}){if(e.length+s.length===0&&!r)return;let i=s.filter(({window:d,resetsAt:c})=>d??c),o=i.flatMap(d=>on(d)??[]),a=o.length>0&&n("usage.percent",{percent:Math.max(...o)}),l=i.some(({state:d})=>d==="exceeded")?n("usage.exceeded"):a;return Ot(n("usage"),...e.map(({amount:d,currency:c})=>dr(d,c,t)),l)}function sn(n,t,{name:e,cost:r,tokens:s,quota:i}){let o=r.map(({amount:l,currency:d})=>dr(l,d,t)),a=Ns.map(l=>s?.[l]&&n(`usage.${l}`,{count:s[l].toLocaleString(t)}));return u`<p class="hint">${n("usage.source",{name:e})}</p>
    ${Rt(n("usage.cost"),o.join(" + "))} ${Rt(n("usage.tokens"),Ot(...a))}
    ${i.map(l=>Ds(n,t,l))}`}function Ds(n,t,e){let{id:r,pool:s,label:i,window:o,used:a,limit:l,remaining:d,unit:c,resetsAt:p,state:f}=e,m=T=>dr(T,c,t),g=on(e),y=Ot(s,i??Fs(o,t)??r.split("/").at(-1)),b=Ot(f&&(f!=="ok"||g===void 0)&&n(`usage.${f}`),g!==void 0&&n("usage.percent",{percent:g}),a!==void 0&&[a,l].flatMap(T=>T===void 0?[]:m(T)).join(" / "),d!==void 0&&n("usage.remaining",{amount:m(d)}),p&&n("usage.resets",{time:lr(p,t)}));if(g===void 0)return u`${Rt(y,b)}`;let w=Math.min(g,100);return u`<div class="stack tight">
    ${Rt(y,b)}
    <div role="progressbar" aria-label=${y} aria-valuenow=${w}><div style="width:${w}%"></div></div>
  </div>`}function Rt(n,t){return t?u`<p class="row wrap">
    <span class="callout-title grow">${n}</span><span class="detail">${t}</span>
  </p>`:h}function on({usedPercent:n,used:t,limit:e}){let r=n??(t!==void 0&&e?100*t/e:void 0);return r&&Math.round(r)}function dr(n,t="",e){return/^[A-Z]{3}$/.test(t)?n.toLocaleString(e,{style:"currency",currency:t,maximumFractionDigits:n<1?4:2}):`${n.toLocaleString(e)} ${t}`.trim()}function Fs(n="",t){let e=Hs[n.replace(/\d+/,"")];return e&&Number(/\d+/.exec(n)).toLocaleString(t,{style:"unit",unit:e,unitDisplay:"long"})}function Ot(...n){return n.filter(Boolean).join(" · ")}var an=50,ln={sessions:1e4,pages:1e3},Ie=class extends x{constructor(){super(...arguments);this.query="";this.rows=an;this.sessions=new Map;this.loading=new S(this)}static{this.properties={query:{state:!0},rows:{state:!0}}}static{this.styles=[x.styles,rn]}firstUpdated(){this.focusOn("input"),this.loading.run(()=>this.load())}async load(){let e;for(let r=0;r<ln.pages&&this.sessions.size<ln.sessions&&this.isConnected;r++){let s=await this.actions.listSessions(e);for(let i of s.sessions)this.sessions.set(i.id,i);if(this.requestUpdate(),s.nextCursor===void 0||s.nextCursor===e)return;e=s.nextCursor}}showMore(){let e=this.rows+1;this.rows+=an,this.focusOn(`li:nth-child(${e}) button`)}render(){let{t:e}=this,{busy:r,failure:s}=this.loading,i=this.query.toLowerCase().split(/\s+/),o=[...this.sessions.values()].filter(({id:d,title:c=""})=>i.every(p=>c.toLowerCase().includes(p)||d===p)).sort((d,c)=>(c.updatedAt??0)-(d.updatedAt??0)),a=e(this.sessions.size>0?"sessions.count":"sessions.none",{count:o.length}),l=u`<li>${v(e("sessions.more"),()=>this.showMore(),{look:"quiet"})}</li>`;return u`<div class="stack tight">
      <div class="row">${pe(e("sessions.search"),this.query,d=>this.query=d)}</div>
      <ul>
        ${o.slice(0,this.rows).map(d=>this.renderSession(d))}
        ${o.length>this.rows?l:h}
      </ul>
      ${s?this.renderFailure(e("sessions.failed"),s):u`<p class="hint" role="status">${r?e("loading"):a}</p>`}
    </div>`}renderSession(e){let{id:r,title:s,updatedAt:i}=e;return u`<li>
      <button type="button" class="row spaced" @click=${()=>this.onPick(e)}>
        <span class="grow clip">${s||r}</span>
        <span class="hint">${i&&lr(i,this.locale)}</span>
      </button>
    </li>`}};var xe=class extends x{constructor(){super(...arguments);this.isImporting=!1;this.acting=new S(this)}static{this.properties={view:{attribute:!1},panel:{state:!0}}}static{this.styles=[x.styles,tn]}toggle(e){this.panel=this.panel===e?void 0:e,this.acting.reset(),this.panel==="terminal"&&this.acting.run(()=>this.actions.handOver())}closeAtEscape(e){e.key!=="Escape"||!this.panel||(e.stopPropagation(),this.focusOn(`#${this.panel}`),this.panel=void 0)}import(e){this.panel=void 0,this.isImporting=!0,this.focusOn("#sessions"),this.acting.run(()=>this.actions.importSession(e).finally(()=>this.isImporting=!1))}render(){let{t:e,view:r,panel:s,acting:i}=this,o=r.options.filter(({current:c})=>c===!0||c==="on"),a={sessions:r.canImport&&e(this.isImporting?"sessions.importing":"sessions",{name:r.name}),options:r.options.length>0&&[e("options"),...o.map(({name:c})=>c)].join(" · "),terminal:r.resumeCommand&&e("terminal"),usage:nn(e,this.locale,r)},l=Object.keys(a).map(c=>a[c]?u`<button id=${c} class="button quiet" aria-expanded=${c===s} @click=${()=>this.toggle(c)}>
            <span class="clip">${a[c]}</span>
          </button>`:h),d=()=>{i.run(()=>this.actions.continue())};return u`<div class="bar stack tight" lang=${this.locale} @keydown=${this.closeAtEscape}>
      <div class="toggles row wrap" role="group" aria-label=${e("conversation",{name:r.name})}>
        ${r.canContinue?v(e("continue"),d,{look:"primary",inactive:i.busy}):h}
        ${l}
      </div>
      ${s&&a[s]?u`<section class="stack" aria-labelledby=${s} tabindex=${s==="usage"?0:h}>
              ${this.renderPanel(s)}
            </section>`:h}
      ${i.failure&&this.renderFailure(e("conversation.failed"),i.failure)}
    </div>`}renderPanel(e){let{t:r,view:s,actions:i}=this,{name:o,resumeCommand:a}=s;if(e==="usage")return sn(r,this.locale,s);if(e==="options")return s.options.map(d=>this.renderOption(d));let l=u`<p class="hint">${r(`${e}.hint`,{name:o})}</p>`;return e==="sessions"?[l,this.child(Ie,{actions:i,onPick:d=>this.import(d)})]:u`${l}
      <div class="row spaced">
        <p class="code detail snippet grow" tabindex="0">${a}</p>
        ${this.child(X,{label:r("copy"),text:a})}
      </div>`}renderOption(e){let{id:r,name:s,description:i,type:o,current:a,choices:l}=e,d=p=>{e.current=p,this.acting.run(()=>this.actions.setOption(r,p).catch(f=>{throw e.current=a,f}))},c=u`<span class="grow">${s} <span class="hint">${i&&`· ${i}`}</span></span>`;return o==="boolean"?Le(c,a===!0,d):u`<label class="checkbox">${c}${R(s,String(a??""),l,d)}</label>`}};var dn=new WeakMap;function ue(n){let t=dn.get(n)??{edits:new Map};return dn.set(n,t),t}function ot(n){if(n===void 0||!URL.canParse(n))return;let t=new URL(n);return t.protocol==="https:"||t.protocol==="http:"?t:void 0}var Bs=/••••|\[redacted\]/,me=class extends x{constructor(){super(...arguments);this.signingIn=new S(this)}static{this.properties={server:{attribute:!1}}}signIn(e){this.chosenId=e,this.signingIn.run(()=>this.backend.signIn(this.server.id,e))}checkAgain(){this.chosenId=void 0,this.signingIn.run(()=>this.backend.restart(this.server.id))}willUpdate(){this.server.status.state==="ready"&&this.signingIn.failure&&this.signingIn.reset()}render(){if(!J(this.server.status))return h;let{t:e}=this,{methods:r=[],url:s}=this.server.status.signIn??{},{failure:i}=this.signingIn,o=ot(s);return u`<div class="stack">
      ${i&&this.renderFailure(e("signIn.failed"),i)} ${o?this.renderLink(o):h}
      ${o&&r.length<2?h:this.renderMethods(r)}
    </div>`}renderLink({href:e,host:r}){return u`<div class="row spaced" role="status">
      <span class="callout-title grow">${this.t("signIn.finish",{host:r})}</span>
      <a class="button primary" href=${e} target="_blank" rel="noreferrer">
        ${this.t("signIn.open")}${_("external")}
      </a>
    </div>`}renderMethods(e){let{t:r}=this;return u`${e.length>1?u`<p class="hint">${r("signIn.choose")}</p>`:h}
      ${e.map(s=>this.renderMethod(s))}
      <div class="row spaced ${e.length>0?"divided":""}">
        <div class="grow">
          <p class="hint">
            ${r(e.length>0?"signIn.keyHint":"signIn.none")} ${this.onEdit?h:r("signIn.where")}
          </p>
          ${cr(r,this.say(this.server.status.signInHint))}
        </div>
        <div class="stack tight">
          ${this.onEdit&&v(r("server.editSettings"),this.onEdit,{look:"quiet"})}
          ${v(r("signIn.check"),()=>this.checkAgain(),{look:"quiet"})}
        </div>
      </div>`}renderMethod({id:e,name:r,description:s,command:i}){let{t:o}=this,a=this.signingIn.busy&&this.chosenId===e,l=i?this.child(X,{label:o("copy"),text:i}):v(o(a?"signIn.waiting":"signIn.use"),()=>this.signIn(e),{label:a?void 0:o("signIn.useMethod",{name:r}),inactive:a});return u`<div class="row spaced">
        <div class="grow">
          <p class="callout-title">${r}</p>
          <p class="hint">${i?o("signIn.terminal"):this.say(s)}</p>
        </div>
        ${l}
      </div>
      ${i&&u`<p class="code detail snippet" tabindex="0">${i}</p>`}
      ${i&&Bs.test(i)?u`<p class="hint">${o("signIn.masked")}</p>`:h}`}};function cr(n,t){let e=t?.split("`");return e?u`<p class="hint">
    ${n("signIn.how")} ${e.map((r,s)=>s%2?u`<code class="code">${r}</code>`:r)}
  </p>`:h}function J({state:n,signIn:t}){return n==="needs-sign-in"||t?.url!==void 0}var cn=n=>n.map(t=>({name:t,value:"",stored:!0}));function un(n){return{...n,env:cn(n.env),options:n.options&&Object.entries(n.options).map(([t,e])=>({id:t,value:e})),mcpServers:n.mcpServers.map(t=>({...t,storedName:t.name,secrets:cn(t.secrets)}))}}function mn({target:n,secrets:t,other:e},r){return{transport:r,target:"",secrets:[],...e,other:{target:n,secrets:t}}}function pn(n,t){let e=i=>t.some(o=>o.stored&&o.name===i),r=n.filter(i=>!e(i)),s=t.filter(({name:i,value:o})=>o!==""||!e(i.trim()));return Object.fromEntries([...r.map(i=>[i,null]),...s.map(({name:i,value:o})=>[i.trim(),o])])}function hn(n,t,e){let r=Object.entries(n?.base??{}).filter(([s])=>n&&s in n.fields);return{revision:n?.revision??t.revision,base:{...t.config,...Object.fromEntries(r)},fields:{...n?.fields,...e}}}function fn(n,t,e){let r=Object.entries(n.fields).filter(([c,p])=>p!==t.fields[c]);if(r.length===0)return;let s=Object.fromEntries(r),i=c=>t.fields.mcpServers?.find(p=>c.storedName?p.storedName===c.storedName:p.name===c.name)?.name;s.mcpServers&&=s.mcpServers.map(c=>({...c,storedName:i(c)?.trim()??c.storedName}));let{env:o,mcpServers:a}=t.fields,l=c=>c.map(({name:p})=>p.trim()),d={...n.base,...pr(t),env:o?l(o):n.base.env,mcpServers:a?.map(({name:c,transport:p,target:f,secrets:m})=>({name:c.trim(),transport:p,target:f,secrets:l(m)}))??n.base.mcpServers};return{revision:e.revision,base:d,fields:s}}function pr({base:n,fields:t}){let{env:e,mcpServers:r,options:s,...i}=t,{harnessTools:o,writablePaths:a}=i,l=c=>c.map(p=>p.trim()).filter(Boolean),d=i;return Array.isArray(o)&&(d.harnessTools=l(o)),a&&(d.writablePaths=l(a)),s&&(d.options=Object.fromEntries(s.map(({id:c,value:p})=>[c.trim(),p]))),e&&(d.env=pn(n.env,e)),r&&(d.mcpServers=r.map(({other:c,...p})=>{let f=n.mcpServers.find(({name:m,transport:g})=>m===p.storedName&&g===p.transport);return{...p,secrets:pn(f?.secrets??[],p.secrets)}})),d}function Lt(n,t,e,r,s){let i=n("editor.automatic");return r.length>0?R(t,e,[{id:"",name:i},...r],s):C(t,e,s,{placeholder:i})}function ne(n,t){let{rows:e,onChange:r,blank:s,addLabel:i,nameOf:o,renderRow:a}=t,l=c=>{let p=c.currentTarget,f=c.target.closest("button"),m=p.lastElementChild;f===m?requestAnimationFrame(()=>Us(m.previousElementSibling)):f?.parentElement?.parentElement===p&&m.focus()},d=(c,p)=>u`<div class="item">
      ${a(c,f=>r(e.with(p,{...c,...f})))}
      ${v(_("close"),()=>r(e.toSpliced(p,1)),{look:"quiet square",label:n("removeItem",{name:o(c)})})}
    </div>`;return u`<div class="stack tight" @click=${{handleEvent:l,capture:!0}}>
    ${e.map(d)} ${v([_("plus"),i],()=>r([...e,s]),{look:"start"})}
  </div>`}function Us(n){n?.matches(":focus-within")||n?.querySelector("input")?.focus()}function gn({t:n,draft:t,change:e},r){let s=t.options;if(!s)return h;let i=[{id:"true",name:n("editor.on")},{id:"false",name:n("editor.off")}],o=d=>d?{id:d.id,value:d.choices?.[0]?.id??!0}:{id:"",value:""};function a(d,c){let p=r.find(({id:y})=>y===d.id),f=y=>c({value:!p?.choices&&/^(?:true|false)$/.test(y)?y==="true":y}),m=n("editor.valueOf",{name:p?.name??d.id}),g=p?[R(n("editor.optionId"),d.id,r,y=>c(o(r.find(b=>b.id===y)))),R(m,String(d.value),p.choices??i,f)]:[C(n("editor.optionId"),d.id,y=>c({id:y}),{look:"code",required:!0}),C(m,String(d.value),f,{placeholder:n("editor.value"),required:!0})];return u`<div class="columns">${g}</div>`}let l=ne(n,{rows:s,onChange:d=>e({options:d}),blank:o(r.find(({id:d})=>s.every(c=>c.id!==d))),addLabel:n("editor.addOption"),nameOf:({id:d})=>d,renderRow:a});return H(n("editor.options"),n("editor.optionsHint"),l)}var zs=["auto","always","off"],js=["ask","sandboxed"];function vn({t:n,draft:t,change:e}){let{sandbox:r,approvals:s="ask",writablePaths:i=[]}=t;if(!r)return h;let o=R(n("editor.sandbox"),r,zs.map(d=>({id:d,name:n(`editor.sandbox.${d}`)})),d=>e(d==="off"?{sandbox:d,approvals:"ask"}:{sandbox:d})),a=R(n("editor.approvals"),s,js.filter(d=>d==="ask"||r!=="off").map(d=>({id:d,name:n(`editor.approvals.${d}`)})),d=>e({approvals:d})),l=ne(n,{rows:i.map(d=>({path:d})),onChange:d=>e({writablePaths:d.map(({path:c})=>c)}),blank:{path:""},addLabel:n("editor.addPath"),nameOf:({path:d})=>d,renderRow:(d,c)=>C(n("editor.path"),d.path,p=>c({path:p}),{look:"code",required:!0})});return u`<div class="columns">${Y(n("editor.sandbox"),o)} ${Y(n("editor.approvals"),a)}</div>
    ${H(n("editor.writablePaths"),n("editor.writablePathsHint"),l)}`}function It({t:n,refusedName:t},e,r,s){let i=n(e==="env"?"editor.variableName":"editor.headerName");return ne(n,{rows:r,onChange:s,blank:{name:"",value:"",stored:!1},addLabel:n(e==="env"?"editor.addVariable":"editor.addHeader"),nameOf:({name:o})=>o,renderRow:(o,a)=>u`<div class="columns">
        ${o.stored?u`<span class="code">${o.name}</span>`:C(i,o.name,l=>a({name:l}),{look:"code",required:!0,invalid:o.name.trim()===t})}
        ${C(o.name?n("editor.valueOf",{name:o.name}):n("editor.value"),o.value,l=>a({value:l}),{type:"password",placeholder:n(o.stored?"editor.stored":"editor.value")})}
      </div>`})}function wn(n,t,{modes:e,options:r=[]}){return[vn(n),Vs(n,t,e),gn(n,r),qs(n),Ws(n),Gs(n)]}function yn(n,t,e){let{[t]:r,...s}=n;return e?{...n,[t]:e}:s}function Vs({t:n,draft:t,change:e},r,s){let{modeMap:i,subagentMap:o}=t,a=["notice","silent"].map(c=>({id:c,name:n(`editor.${c}`)})),l=c=>u`<div class="columns">
      <span class="code">${c}</span>
      ${Lt(n,n("editor.modeFor",{preset:c}),i[c]??"",s,p=>e({modeMap:yn(i,c,p)}))}
      ${R(n("editor.subagentsFor",{preset:c}),o[c]??"notice",a,p=>e({subagentMap:yn(o,c,p)}))}
    </div>`,d=new Set([...r,...Object.keys(i),...Object.keys(o)]);return H(n("editor.presets"),n("editor.presetsHint"),[...d].map(l))}function qs({t:n,draft:t,change:e}){let r=ne(n,{rows:t.customModels,onChange:s=>e({customModels:s}),blank:{id:"",name:""},addLabel:n("editor.addModel"),nameOf:({id:s})=>s,renderRow:(s,i)=>u`<div class="columns">
        ${C(n("editor.modelId"),s.id,o=>i({id:o}),{look:"code",required:!0})}
        ${C(n("editor.modelName"),s.name,o=>i({name:o}))}
      </div>`});return H(n("editor.customModels"),n("editor.customModelsHint"),r)}function Ws({t:n,draft:{harnessTools:t},change:e}){let r=["auto","none","list"].map(a=>({id:a,name:n(`editor.tools.${a}`)})),s=typeof t!="string",i=a=>e({harnessTools:a==="auto"||a==="none"?a:[]}),o=a=>e({harnessTools:a.split(/[,，]/)});return H(n("editor.harnessTools"),void 0,u`<div class="columns">
      ${R(n("editor.harnessTools"),s?"list":t,r,i)}
      ${s?C(n("editor.toolNames"),t.join(","),o,{look:"code",required:!0}):h}
    </div>`)}function Gs(n){let{t,draft:e,change:r}=n,s=["command","url"].map(a=>({id:a,name:t(`editor.mcp.${a}`)})),i=(a,l)=>u`<div class="card stack tight">
      <div class="columns">
        ${C(t("editor.mcpName"),a.name,d=>l({name:d}),{required:!0})}
        ${R(t("editor.mcpTransport"),a.transport,s,d=>l(mn(a,d)))}
      </div>
      ${C(t(`editor.mcp.${a.transport}`),a.target,d=>l({target:d}),{look:"code",required:!0})}
      ${It(n,a.transport==="url"?"headers":"env",a.secrets,d=>l({secrets:d}))}
    </div>`,o=ne(t,{rows:e.mcpServers,onChange:a=>r({mcpServers:a}),blank:{name:"",transport:"command",target:"",secrets:[]},addLabel:t("editor.addMcp"),nameOf:({name:a})=>a,renderRow:i});return H(t("editor.mcpServers"),t("editor.mcpHint"),o)}var Ks=8;function bn(n,t){let{known:e,custom:r,selected:s,onChange:i,query:o,onQuery:a,lookUp:l}=t,d=new Map(e.map(({id:g,name:y})=>[g,y||g]));for(let{id:g,name:y}of r)d.set(g,y||g);let c=new Set(s.length>0?[...s,...r.map(({id:g})=>g)]:[]);for(let g of s)d.has(g)||d.set(g,g);if(d.size===0)return H(n("editor.models"),n("editor.modelsUnknown"),u`<div class="row">${l}</div>`);let p=[...d].filter(g=>g.join(" ").toLowerCase().includes(o.toLowerCase())),f=([g,y])=>Le(u`<span class="clip">${y}</span>
        ${y===g?h:u`<span class="hint clip grow">${g}</span>`}`,c.has(g),b=>i(b?[...s,g]:s.filter(w=>w!==g))),m=()=>i([...new Set([...s,...p.map(([g])=>g)])]);return H(n("editor.models"),c.size>0?n("editor.modelsSome",{count:c.size,total:d.size}):n("editor.modelsAll"),u`${d.size>=Ks||o?pe(n("editor.filterModels"),o,a):h}
      <div class="models" ?hidden=${p.length===0}>${p.map(f)}</div>
      <div class="row">
        ${l}<span class="grow"></span>
        ${v(n("editor.selectAll"),m,{look:"quiet"})}
        ${v(n("editor.clear"),()=>i([]),{look:"quiet",inactive:s.length===0})}
      </div>`)}var xn=A`
  .columns {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    align-items: center;
    gap: 6px;
  }
  .item {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: start;
    gap: 4px;
  }
  .item > .square {
    margin-top: 2px;
  }
  .item > .card {
    padding: 8px;
    border-radius: 8px;
  }
  /* The height cuts a row in half, which shows that the list scrolls. */
  .models {
    max-height: 188px;
    padding: 4px;
    overflow-y: auto;
    border: 1px solid var(--_border);
    border-radius: 8px;
    background: var(--_field);
  }
  .models .checkbox {
    padding: 3px 6px;
    border-radius: 6px;
  }
  .models .checkbox:hover {
    background: var(--_hover);
  }
  /* The form is taller than a dialog, and Save must not be out of sight. */
  .unsaved {
    position: sticky;
    bottom: var(--acp-sticky-bottom, 0);
    margin: -8px 0 -14px;
    padding: 8px 0 14px;
    background: var(--_fill);
  }
  form :is(input, select, button, summary) {
    scroll-margin-bottom: 64px;
  }
  summary {
    width: fit-content;
    border-radius: 4px;
    color: var(--_muted);
  }
  summary:hover {
    color: var(--_text);
  }
  details:not([open]) > summary .chevron {
    rotate: -90deg;
  }
  details > .stack {
    padding-top: 12px;
  }
`;var Me=class extends x{constructor(){super(...arguments);this.modelQuery="";this.saved=!1;this.saving=new S(this);this.lookingUp=new S(this);this.change=e=>{this.saved=!1,this.edits=hn(this.edits,this.server,e)}}static{this.properties={server:{attribute:!1},presets:{attribute:!1},modelQuery:{state:!0}}}static{this.styles=[x.styles,xn]}get edits(){return ue(this.backend).edits.get(this.server.id)}set edits(e){let r=ue(this.backend).edits;e?r.set(this.server.id,e):r.delete(this.server.id),this.requestUpdate()}discard(){this.edits=void 0,this.saving.reset()}async save(e=!1){let{edits:r,server:s}=this;if(!r||this.saving.busy)return;let{revision:i}=e?s:r;await this.saving.run(()=>this.backend.edit(s.id,pr(r),i,{base:r.base,overwrite:e}),()=>{this.edits&&=fn(this.edits,r,this.server),this.saved=!this.edits}),this.saving.failure?.field!==void 0&&await this.focusOn("[aria-invalid]")}render(){let{t:e,server:r,change:s,edits:i}=this,o={...un(r.config),...i?.fields},a={t:e,draft:o,change:s,refusedName:this.saving.failure?.field},l=C(e("editor.name"),o.name,w=>s({name:w}),{placeholder:r.id}),d=C(e("editor.commandLine"),o.commandLine,w=>s({commandLine:w}),{look:"code",required:!0}),c=It(a,"env",o.env,w=>s({env:w})),p=r.status.signIn?.methods??[],f=Lt(e,e("editor.authMethod"),o.authMethod,p,w=>s({authMethod:w})),{heldBy:m,signInHint:g,withoutHostTools:y}=r.status,b=u`${r.source==="host"?u`<p class="hint">${e("server.host")}</p>`:h}
      ${m&&u`<p class=${m==="nothing"?"callout warning detail":"hint"}>${e(`held.${m}Hint`)}</p>`}
      ${y&&u`<p class="hint">${this.say(y)}</p>`}
      <div class="columns">${Y(e("editor.name"),l)} ${Y(e("editor.authMethod"),f)}</div>
      ${Y(e("editor.commandLine"),d)}
      ${H(e("editor.env"),e("editor.envHint"),[c,cr(e,this.say(g))])}
      ${this.renderModels(o)}
      <details class="divided" @invalid=${{handleEvent:Qs,capture:!0}}>
        <summary class="row caption">${_("chevron")}${e("editor.advanced")}</summary>
        <div class="stack roomy">${wn(a,this.presets,r)}</div>
      </details>
      <div class="stack ${i?"unsaved":""}">
        ${this.renderFailedSave()}
        <div class="row">
          <span class="hint grow" role="status"
            >${i?e("editor.unsaved"):this.saved?e("editor.saved"):""}</span
          >
          ${v(e("editor.discard"),()=>this.discard(),{look:"large",inactive:!i})}
          ${Re(e("editor.save"),!i||this.saving.busy)}
        </div>
      </div>`;return u`<div class="panel">${Oe(b,()=>{this.save()})}</div>`}renderModels(e){let{t:r,server:s,lookingUp:i}=this,o=v(r("editor.findModels"),()=>{i.run(()=>this.backend.start(s.id))},{inactive:i.busy||s.status.state==="starting"}),{failure:a}=i;return u`${bn(r,{known:s.models,custom:e.customModels.filter(({id:l})=>l),selected:e.models,onChange:l=>this.change({models:l}),query:this.modelQuery,onQuery:l=>this.modelQuery=l,lookUp:o})}
    ${a&&a.message!==s.status.error?.message?this.renderFailure(r("editor.findFailed"),a):h}`}renderFailedSave(){let{t:e}=this,{failure:r}=this.saving;if(!r)return h;if(r.code!=="CONFLICT")return this.renderFailure(e("editor.saveFailed"),r);let s=()=>{this.save(!0),this.focusOn(".primary")},i=`${this.say(r.text??r.message)} ${e("editor.conflictHint")}`;return this.renderFailure(e("editor.conflict"),{...r,text:i},[v(e("editor.overwrite"),s)])}};function Qs(n){let t=n.currentTarget;t.open=!0}var Ys=/^data:image\/[a-z+]+;base64,[\w+/=]+$/,he=class extends x{constructor(){super(...arguments);this.name=""}static{this.properties={name:{},src:{}}}static{this.styles=A`
    :host {
      display: grid;
      flex: none;
      place-items: center;
      width: 32px;
      height: 32px;
      border-radius: 8px;
      background: var(--_fill);
      font-weight: 500;
    }
    .image {
      width: 18px;
      height: 18px;
      background: currentColor;
      mask: center / contain no-repeat;
    }
  `}render(){return this.src&&Ys.test(this.src)?u`<span class="image" style="mask-image: url(${this.src})"></span>`:u`<span aria-hidden="true">${Array.from(this.name)[0]?.toUpperCase()}</span>`}};var Ne=class extends x{constructor(){super(...arguments);this.adding=new S(this)}firstUpdated(){this.focusOn("input")}change(e){Object.assign(this.draft,e),this.requestUpdate()}add(){this.adding.busy||this.adding.run(()=>this.backend.addCommand({...this.draft}),this.onAdded)}render(){let{t:e,adding:r,draft:s}=this,i=C(e("editor.commandLine"),s.commandLine,l=>this.change({commandLine:l}),{look:"code",placeholder:"my-agent --acp",required:!0}),o=C(e("editor.name"),s.name,l=>this.change({name:l}),{placeholder:e("custom.optional")}),a=u`<h3 class="name">${e("custom.title")}</h3>
      ${Y(e("editor.commandLine"),i,e("custom.hint"))} ${Y(e("editor.name"),o)}
      ${r.failure&&this.renderFailure(e("addFailed"),r.failure)}
      <div class="row">
        <span class="grow"></span>
        ${v(e("cancel"),this.onCancel,{look:"large"})} ${Re(e("add"),r.busy)}
      </div>`;return u`<div class="panel">${Oe(a,()=>this.add())}</div>`}};var $n=(n,t,e)=>{let r=new Map;for(let s=t;s<=e;s++)r.set(n[s],s);return r},He=Pe(class extends de{constructor(n){if(super(n),n.type!==re.CHILD)throw Error("repeat() can only be used in text expressions")}dt(n,t,e){let r;e===void 0?e=t:t!==void 0&&(r=t);let s=[],i=[],o=0;for(let a of n)s[o]=r?r(a,o):o,i[o]=e(a,o),o++;return{values:i,keys:s}}render(n,t,e){return this.dt(n,t,e).values}update(n,[t,e,r]){let s=en(n),{values:i,keys:o}=this.dt(t,e,r);if(!Array.isArray(s))return this.ut=o,i;let a=this.ut??=[],l=[],d,c,p=0,f=s.length-1,m=0,g=i.length-1;for(;p<=f&&m<=g;)if(s[p]===null)p++;else if(s[f]===null)f--;else if(a[p]===o[m])l[m]=ce(s[p],i[m]),p++,m++;else if(a[f]===o[g])l[g]=ce(s[f],i[g]),f--,g--;else if(a[p]===o[g])l[g]=ce(s[p],i[g]),_e(n,l[g+1],s[p]),p++,g--;else if(a[f]===o[m])l[m]=ce(s[f],i[m]),_e(n,s[p],s[f]),f--,m++;else if(d===void 0&&(d=$n(o,m,g),c=$n(a,p,f)),d.has(a[p]))if(d.has(a[f])){let y=c.get(o[m]),b=y!==void 0?s[y]:null;if(b===null){let w=_e(n,s[p]);ce(w,i[m]),l[m]=w}else l[m]=ce(b,i[m]),_e(n,s[p],b),s[y]=null;m++}else At(s[f]),f--;else At(s[p]),p++;for(;m<=g;){let y=_e(n,l[g+1]);ce(y,i[m]),l[m++]=y}for(;p<=f;){let y=s[p++];y!==null&&At(y)}return this.ut=o,Et(n,l),N}});var De=class{constructor(t){this.host=t,t.addController(this)}hostConnected(){this.host.requestUpdate()}hostUpdate(){let{backend:t,isConnected:e}=this.host;if(!e||t===this.subscription?.backend||(this.hostDisconnected(),!t))return;let r=t.subscribe(s=>{this.value=s,this.host.requestUpdate()});this.subscription={backend:t,end:r}}hostDisconnected(){this.subscription?.end(),this.subscription=void 0}};function Mt(n,t,e){let r=o=>{let a=n.findIndex(({id:p})=>p===t),l={ArrowLeft:a-1,ArrowRight:(a+1)%n.length,Home:0,End:-1}[o.key],d=l===void 0?void 0:n.at(l);if(!d)return;o.preventDefault(),e(d.id),o.currentTarget.querySelector(`#tab-${d.id}`)?.focus()},s=({id:o,label:a})=>u`<button
      type="button"
      role="tab"
      id="tab-${o}"
      aria-controls="panel-${o}"
      aria-selected=${o===t}
      tabindex=${o===t?0:-1}
      @click=${()=>e(o)}
    >
      ${a}
    </button>`,i=({id:o,panel:a})=>u`<div role="tabpanel" id="panel-${o}" aria-labelledby="tab-${o}" ?hidden=${o!==t}>${a}</div>`;return u`<div role="tablist" @keydown=${r}>${n.map(s)}</div>
    ${n.map(i)}`}var kn=n=>(n/1e6).toFixed(1);function Nt(n,t,e){let{phase:r,receivedBytes:s,totalBytes:i}=t,o=n(`install.${r}`),a=r==="download"&&i?Math.min(100,100*s/i):void 0,l=`${kn(s)}${i?` / ${kn(i)}`:""} MB`;return u`<div class="row spaced">
    <div class="stack tight grow">
      <div class="row hint"><span class="grow">${o}</span><span>${r==="download"?l:""}</span></div>
      <div role="progressbar" aria-label=${o} aria-valuenow=${a?.toFixed()??h}>
        <div style="width: ${a??30}%"></div>
      </div>
    </div>
    ${v(n("cancel"),e,{look:"cancel"})}
  </div>`}var Fe=class extends x{constructor(){super(...arguments);this.confirming=!1;this.adding=new S(this)}static{this.properties={agent:{attribute:!1},install:{attribute:!1},failure:{attribute:!1},serverId:{},confirming:{state:!0}}}begin(){if(this.agent.offer.kind!=="download")return this.add(!1);this.adding.reset(),this.confirming=!0,this.focusOn(".primary")}endConfirming(){this.confirming=!1,this.focusOn(".add")}add(e){this.endConfirming(),this.adding.run(()=>this.backend.addAgent(this.agent.id,{useExisting:e}),r=>{r!==void 0&&this.checkVisibility()&&this.onShowServer(r)})}cancelInstall(){this.adding.run(()=>this.backend.cancelInstall(this.agent.id)),this.focusOn(".add")}render(){let{t:e,agent:r}=this,{name:s}=r,i=ot(r.website);return u`<div class="card stack">
      <div class="row spaced">
        ${this.child(he,{name:s,src:r.icon})}
        <div class="grow">
          <div class="row">
            <h3 class="name clip">${s}</h3>
            <span class="hint clip">${r.version}</span>
            ${this.serverId===void 0?h:u`<span class="badge">${e("registry.added")}</span>`}
          </div>
          <p class="hint">${r.description}</p>
          ${this.renderLicense()}
        </div>
        <div class="row">
          ${i&&u`<a
              class="button quiet square"
              href=${i.href}
              target="_blank"
              rel="noreferrer"
              title=${e("registry.website")}
              aria-label=${e("registry.websiteOf",{name:s})}
              >${_("external")}</a
            >`}
          ${this.renderButton()}
        </div>
      </div>
      ${this.renderStep()}
    </div>`}renderLicense(){let{license:e,licenseUrl:r}=this.agent,s=ot(r),i=e?this.t("registry.licenseNamed",{name:e}):this.t("registry.license");return s?u`<a class="hint" href=${s.href} target="_blank" rel="noreferrer">${i}</a>`:e?u`<p class="hint">${i}</p>`:h}renderButton(){let{t:e,serverId:r}=this,{name:s,offer:i}=this.agent;if(r!==void 0){let l=e("registry.manageAgent",{name:s});return v(e("registry.manage"),()=>this.onShowServer(r),{label:l})}let a=!(i.kind==="run"||i.kind==="download")||this.confirming||this.adding.busy||this.install!==void 0;return v(e("add"),()=>this.begin(),{look:"add",label:e("addAgent",{name:s}),inactive:a})}renderStep(){let{t:e,install:r,adding:s}=this,{offer:i}=this.agent;if(r)return Nt(e,r,()=>this.cancelInstall());if(this.serverId!==void 0)return h;if(i.kind==="download"&&this.confirming)return this.renderConfirmation(i);let o=s.failure??this.failure;if(o)return this.renderFailure(e("addFailed"),o,[v(e("retry"),()=>this.begin())]);if(i.kind==="download")return h;if(i.kind==="no-build")return at("warning",e("registry.no-build",i));let{installed:a}=i;return[i.kind==="needs-program"?at("warning",e("registry.needs-program",{program:i.program,source:i.source??i.program})):h,a&&u`<div class="row spaced wrap divided">
          <div class="grow">
            <p class="hint">${e("install.otherVersion",a)}</p>
            <p class="code">${a.path}</p>
          </div>
          ${v(e("install.useExisting"),()=>this.add(!0),{inactive:s.busy})}
        </div>`]}renderConfirmation(e){let{t:r}=this,{url:s,hasChecksum:i,libcMismatch:o,existing:a}=e;return u`<div class="stack divided">
      <div>
        <p class="hint">${r("install.from")}</p>
        <p class="code">${s}</p>
      </div>
      ${i?at("ready",r("install.checksum")):at("warning",r("install.noChecksum"))}
      ${o?at("warning",r("install.libcMismatch")):h}
      ${a&&u`<div>
          <p class="hint">${r("install.existing")}</p>
          <p class="code">${a}</p>
        </div>`}
      <div class="row wrap">
        <span class="grow"></span>
        ${v(r("cancel"),()=>this.endConfirming())}
        ${a&&v(r("install.useExisting"),()=>this.add(!0))}
        ${v(r("install"),()=>this.add(!1),{look:"primary"})}
      </div>
    </div>`}};function at(n,t){return u`<p class="row hint"><span class="dot ${n}"></span>${t}</p>`}function Sn(n,t){let e=t.toLowerCase().split(/\s+/),r=o=>e.every(a=>o.toLowerCase().includes(a)),s=n.filter(({id:o,name:a})=>r(`${o} ${a}`)),i=n.filter(({id:o,name:a,description:l})=>r(`${o} ${a} ${l}`));return[...new Set([...s,...i])]}var Be=class extends x{constructor(){super(...arguments);this.query="";this.loading=new S(this)}static{this.properties={state:{attribute:!1},catalog:{state:!0},query:{state:!0}}}willUpdate(){this.hasUpdated||this.load(!1)}load(e){this.loading.run(()=>this.backend.catalog({refresh:e}),r=>this.catalog=r)}render(){let{t:e,catalog:r,loading:s}=this;return u`<div class="stack">
      <div class="row">
        ${pe(e("registry.search"),this.query,i=>this.query=i)}
        ${v(e("refresh"),()=>this.load(!0),{look:"quiet",inactive:s.busy})}
      </div>
      ${this.renderProblem()} ${r?this.renderAgents(r):s.busy?_t(e):h}
    </div>`}renderProblem(){let{t:e,catalog:r,loading:s}=this,i=[v(e("retry"),()=>this.load(!0),{inactive:s.busy})];return s.failure?this.renderFailure(e("registry.failed"),s.failure,i):!r||r.source==="network"?h:Q({tone:"warning",title:e(`registry.${r.source}`),detail:this.say(r.problem),actions:i})}renderAgents(e){let{t:r,query:s}=this,i=Sn(e.agents,s);return i.length===0?u`<p class="empty" role="status">${s?r("registry.noMatch",{query:s}):r("registry.empty")}</p>`:u`<ul class="stack">
      ${He(i,({id:o})=>o,o=>this.renderAgent(o))}
    </ul>`}renderAgent(e){let r=this.child(Fe,{agent:e,serverId:this.state.servers.find(({agentId:s})=>s===e.id)?.id,install:this.state.installs.find(({agentId:s})=>s===e.id),failure:this.state.failedInstalls?.find(({agentId:s})=>s===e.id)?.failure,onShowServer:this.onShowServer});return u`<li>${r}</li>`}};var Cn=A`
  .header {
    width: 100%;
    border-radius: 6px;
    outline-offset: 4px;
    text-align: left;
  }
  .header .name {
    display: block;
    overflow-wrap: anywhere;
  }
  .facts {
    display: flex;
    flex-wrap: wrap;
    gap: 0 10px;
  }
  .header .chevron {
    color: var(--_muted);
  }
  .header[aria-expanded='true'] .chevron {
    rotate: 180deg;
  }
  .card:has(.header:hover) {
    border-color: color-mix(in srgb, var(--_text) 22%, transparent);
  }
  .state {
    flex: none;
  }
  .card {
    container-type: inline-size;
  }
  @container (max-width: 380px) {
    .header {
      flex-wrap: wrap;
      row-gap: 2px;
    }
    .state {
      order: 1;
      width: 100%;
    }
  }
`;var Ue=class extends x{constructor(){super(...arguments);this.steps=[];this.testing=new S(this)}static{this.properties={message:{state:!0},steps:{state:!0}}}run(){this.testing.busy||(this.steps=[],this.testing.run(()=>this.backend.test(this.serverId,{message:this.message}),e=>this.steps=e))}render(){let{t:e,message:r,testing:s}=this,i=a=>{this.message=a},o=u`<div class="stack tight">
        <p class="hint">${e("test.hint")}</p>
        ${Le(e("test.withMessage"),r!==void 0,a=>i(a?e("test.defaultMessage"):void 0))}
        ${r===void 0?h:C(e("test.messageLabel"),r,i,{required:!0})}
      </div>
      <div aria-live="polite" ?hidden=${this.steps.length===0}>
        <ul class="stack divided">
          ${this.steps.map(a=>this.renderStep(a))}
        </ul>
      </div>
      ${s.failure&&this.renderFailure(e("test.couldNotRun"),s.failure)}
      <div class="row">
        <span class="grow"></span>
        ${this.steps.some(({ok:a})=>!a)?v(e("server.showTraffic"),this.onShowTraffic,{look:"large"}):h}
        ${Re(e(s.busy?"test.running":"test.run"),s.busy)}
      </div>`;return u`<div class="panel">${Oe(o,()=>this.run())}</div>`}renderStep({step:e,ok:r,detail:s,stderr:i}){return u`<li>
      <div class="row">
        <span class="caption grow">${this.t(`test.${e}`)}</span>
        <span class="dot ${r?"ready":"failed"}"></span>
        <span class="hint">${this.t(r?"test.passed":"test.failed")}</span>
      </div>
      ${s&&u`<div class="detail hint" tabindex="0">${this.say(s)}</div>`}
      ${Tt(this.t,i,this.say(s))}
    </li>`}};function Tn(n){let t=n.slice(0,300);if(!t.startsWith("{"))return t;let e=o=>new RegExp(`"${o}":"([^"]*)"`).exec(t)?.[1],r=/^\{(?:"jsonrpc":"2.0",)?"id":"?([\w-]+)/.exec(t)?.[1],s=/"(?:result|error)":.*/.exec(t)?.[0].replace('"result":',""),i=e("method")?[e("method"),e("sessionUpdate")]:[s?.replace(/\}$/,"")??t];return[r&&`#${r}`,...i].filter(Boolean).join(" ")}var En=A`
  /* A reversed column starts scrolled to its end, where the newest lines are. */
  .log {
    display: flex;
    flex-direction: column-reverse;
    max-height: 320px;
    overflow-y: auto;
    border: 1px solid var(--_border);
    border-radius: 8px;
    background: var(--_field);
  }
  summary {
    padding: 3px 10px;
    outline-offset: -2px !important;
  }
  summary:hover,
  details[open] {
    background: var(--_hover);
  }
  summary .hint {
    flex: none;
    font-variant-numeric: tabular-nums;
  }
  .kind {
    width: 56px;
  }
  .kind.stderr {
    color: var(--_danger-text);
  }
  details > p {
    padding: 2px 10px 8px;
    white-space: pre-wrap;
  }
`;var Xs=["all","sent","received","stderr","noise","note"],ze=class extends x{constructor(){super(...arguments);this.query="";this.kind="all";this.loading=new S(this)}static{this.properties={server:{attribute:!1},lines:{state:!0},query:{state:!0},kind:{state:!0}}}static{this.styles=[x.styles,En]}willUpdate(e){e.has("server")&&e.get("server")?.status.state!==this.server.status.state&&this.load()}load(){this.loading.run(()=>this.backend.traffic(this.server.id),e=>this.lines=e)}render(){let{t:e,lines:r}=this,{failure:s,busy:i}=this.loading,o=Xs.map(l=>({id:l,name:e(`traffic.${l}`)})),a=[v(e("retry"),()=>this.load())];return u`<div class="panel stack">
      <div class="row">
        ${pe(e("traffic.filter"),this.query,l=>this.query=l)}
        ${R(e("traffic.kind"),this.kind,o,l=>this.kind=l)}
        ${v(e("refresh"),()=>this.load(),{look:"quiet",inactive:i})}
      </div>
      ${s&&this.renderFailure(e("traffic.failed"),s,a)}
      ${r?this.renderLines(r):i?u`<p class="empty" role="status">${e("loading")}</p>`:h}
    </div>`}renderLines(e){let{t:r}=this,s=this.query.toLowerCase(),i=e.filter(({kind:o,text:a})=>(this.kind==="all"||o===this.kind)&&a.toLowerCase().includes(s));return i.length===0?u`<p class="empty" role="status">${r(e.length>0?"traffic.noMatch":"traffic.empty")}</p>`:u`<div class="row">
        <p class="hint grow">${r("traffic.hint",{count:i.length,total:e.length})}</p>
        ${this.child(X,{label:r("traffic.copy"),text:Js(this.server,i)})}
      </div>
      <div class="log">
        <ul aria-label=${r("traffic")}>
          ${He(i,({seq:o})=>o,o=>this.renderLine(o))}
        </ul>
      </div>`}renderLine({time:e,kind:r,text:s}){return u`<li>
      <details>
        <summary class="row">
          <span class="hint">${new Date(e).toTimeString().slice(0,8)}</span>
          <span class="hint kind ${r}">${this.t(`traffic.${r}`)}</span>
          <span class="code clip grow">${Tn(s)}</span>
        </summary>
        <p class="code">${s}</p>
      </details>
    </li>`}};function Js({config:n,status:t},e){return[`Server: ${n.name}`,`Command: ${n.commandLine}`,`Agent: ${t.agent?`${t.agent.name} ${t.agent.version}`:"unknown"}`,`State: ${t.state}${t.error?` (${t.error.code})`:""}`,"",...e.map(({time:r,kind:s,text:i})=>`${new Date(r).toISOString()} ${s} ${i}`)].join(`
`)}function An(n,{config:t,status:e}){let{code:r,path:s}=e.error??{},{writablePaths:i=[]}=t;if(r==="SANDBOX_BLOCKED"&&s!==void 0&&!i.includes(s)){let o={writablePaths:[...i,s]};return{title:n("sandbox.blocked"),label:n("sandbox.allow",{path:s}),edit:o}}if(r==="PRESET_UNENFORCEABLE"&&t.sandbox!=="off")return{title:n("sandbox.missing"),label:n("sandbox.without"),edit:{sandbox:"off",approvals:"ask"}}}var je=class extends x{constructor(){super(...arguments);this.open=!1;this.tab="editor";this.confirming=!1;this.everOpened=!1;this.lastCommand="start";this.action=new S(this);this.show=e=>{this.tab=e,this.open=!0,this.onToggle(!0),this.focusOn(`#tab-${e}`)}}static{this.properties={server:{attribute:!1},presets:{attribute:!1},install:{attribute:!1},failedUpdate:{attribute:!1},open:{type:Boolean},tab:{state:!0},confirming:{state:!0}}}static{this.styles=[x.styles,Cn]}focus(){this.focusOn(".header")}run(e){this.lastCommand=e,this.action.run(()=>this.backend[e](this.server.id),e==="remove"?this.onRemoved:void 0)}runAndRefocus(e){this.run(e),this.focus()}editAndRestart(e){let{id:r,revision:s,config:i}=this.server;this.lastCommand="restart",this.action.run(async()=>{await this.backend.edit(r,e,s,{base:i}),await this.backend.restart(r)}),this.focus()}confirm(e){this.confirming=e,this.focusOn(e?".keep":".remove")}willUpdate(){this.everOpened||=this.open}render(){return u`<div class="card stack" role="group" aria-label=${this.server.config.name}>
      <h3>${this.renderHeader()}</h3>
      <div class="panel" ?hidden=${!J(this.server.status)}>
        ${this.child(me,{server:this.server,onEdit:()=>this.show("editor")})}
      </div>
      ${this.renderTrouble()} ${this.renderUpdate()} ${this.renderFailedAction()}
      <div class="stack spaced" ?hidden=${!this.open}>${this.everOpened?this.renderBody():h}</div>
    </div>`}renderHeader(){let{t:e,open:r}=this,{config:s,status:i}=this.server,o=i.problem===void 0?i.state:"invalid",{agent:a,heldBy:l}=i;return u`<button class="header row spaced" aria-expanded=${r} @click=${()=>this.onToggle(!r)}>
      ${this.child(he,{name:s.name,src:this.server.icon})}
      <span class="grow">
        <span class="name">${s.name}</span>
        <span class="facts hint">
          ${a?u`<span>${a.name} ${a.version}</span>`:u`<span class="clip">${s.commandLine}</span>`}
          ${l&&u`<span>${e(`held.${l}`)}</span>`}
        </span>
      </span>
      <span class="state row hint" aria-live="polite"><span class="dot ${o}"></span>${e(`state.${o}`)}</span>
      ${_("chevron")}
    </button>`}renderTrouble(){let{t:e,server:r}=this,{problem:s,needsFileEdit:i,state:o,error:a}=r.status,l=v(e("server.editSettings"),()=>this.show("editor"));if(i)return Q({tone:"error",title:e("server.invalidInFile"),detail:this.say(s)});if(s!==void 0)return Q({tone:"error",title:e("server.invalid"),detail:this.say(s),actions:[l]});let d=An(e,r);if(d&&a){let p=v(d.label,()=>this.editAndRestart(d.edit),{look:"long"});return this.renderFailure(d.title,a,[p,v(e("server.restart"),()=>this.runAndRefocus("restart"))])}if(o!=="failed")return h;let c=[v(e("retry"),()=>this.runAndRefocus("restart")),l,v(e("server.showTraffic"),()=>this.show("traffic"))];return this.renderFailure(e("server.failed"),a??{message:""},c)}renderUpdate(){let{t:e,install:r}=this,s=this.server.update;if(r)return Nt(e,r,()=>{this.action.run(()=>this.backend.cancelInstall(r.agentId))});if(s===void 0)return h;let i=this.action.busy&&this.lastCommand==="update";return u`<div class="callout info row">
      <div class="grow">
        <p class="detail">${e("server.update",{version:s})}</p>
        ${this.server.updateUnverified?u`<p class="hint">${e("install.noChecksum")}</p>`:h}
      </div>
      ${v(e("server.updateNow"),()=>this.runAndRefocus("update"),{inactive:i})}
    </div>`}renderFailedAction(){let{t:e,failedUpdate:r}=this,s=this.action.failure??r?.failure;if(!s||s.message===this.server.status.error?.message)return h;let i=()=>{this.action.reset(),r&&this.action.run(()=>this.backend.cancelInstall(r.agentId))},o=()=>this.runAndRefocus(this.action.failure?this.lastCommand:"update");return this.renderFailure(e("server.actionFailed"),s,[v(e("retry"),o),v(e("dismiss"),i)])}renderBody(){let{t:e,server:r,presets:s}=this,i=()=>this.show("traffic"),o=this.child(Ue,{serverId:r.id,onShowTraffic:i},r.revision),a=this.open&&this.tab==="traffic"?this.child(ze,{server:r}):h;return u`${Mt([{id:"editor",label:e("editor"),panel:this.child(Me,{server:r,presets:s})},{id:"test",label:e("test"),panel:o},{id:"traffic",label:e("traffic"),panel:a}],this.tab,this.show)}
    ${this.confirming?this.renderConfirmation():this.renderCommands()}`}renderCommands(){let{t:e}=this,{status:r,source:s}=this.server,i=r.state==="stopped"?"start":"restart";return u`<div class="row">
      ${v(e(`server.${i}`),()=>this.run(i),{inactive:r.problem!==void 0})}
      ${r.canSignOut?v(e("server.signOut"),()=>this.runAndRefocus("signOut")):h}
      <span class="grow"></span>
      ${s==="host"?h:v(e("remove"),()=>this.confirm(!0),{look:"quiet danger remove"})}
    </div>`}renderConfirmation(){let{t:e}=this,{source:r,config:s,ownsDownload:i}=this.server,o=()=>{this.confirm(!1),this.run("remove")};return Q({tone:"error",title:e(r==="override"?"remove.override":"remove.user",{name:s.name}),detail:i?e("remove.download"):void 0,actions:[v(e("cancel"),()=>this.confirm(!1),{look:"keep"}),v(e("remove"),o,{look:"danger"})]})}};var Pn=A`
  h2 {
    font-size: 16px;
    font-weight: 500;
    line-height: 24px;
  }
  .intro {
    color: var(--_muted);
  }
  .empty .name {
    color: var(--_text);
    font-size: 14px;
  }
`;var $e=class extends x{constructor(){super(...arguments);this.tab="servers";this.registryNeeded=!1;this.state=new De(this);this.reveal=e=>{this.tab="servers",this.openId=this.revealId=e,this.requestUpdate()}}static{this.properties={tab:{state:!0},openId:{state:!0}}}static{this.styles=[x.styles,Pn]}selectTab(e){this.tab=e,this.focusOn(`#tab-${e}`)}showCommandForm(e){ue(this.backend).custom=e?{name:"",commandLine:""}:void 0,this.requestUpdate()}willUpdate(e){e.has("backend")&&this.backend&&([this.openId]=ue(this.backend).edits.keys())}updated(){if(this.revealId===void 0)return;let e=this.renderRoot.querySelector(`[data-server="${CSS.escape(this.revealId)}"] > *`);e&&(this.revealId=void 0,e.focus(),Zs(this,()=>e.focus()))}render(){let e=this.state.value;return u`<section class="stack spaced" lang=${this.locale} aria-labelledby="title">
      <h2 id="title">${this.t("title")}</h2>
      <p class="intro">${this.t("intro")}</p>
      ${e?.notices.map(r=>this.renderNotice(r))} ${e?this.renderTabs(e):_t(this.t)}
    </section>`}renderNotice({kind:e,message:r}){return Q({tone:e==="unsupported-host"?"error":"warning",title:this.t(`notice.${e}`),detail:this.say(r)})}renderTabs(e){if(e.notices.some(({kind:i})=>i==="unsupported-host"||i==="disconnected")&&e.servers.length===0)return h;this.registryNeeded||=this.tab==="registry"||e.servers.some(({agentId:i})=>i!==void 0);let s=this.registryNeeded?this.child(Be,{state:e,onShowServer:this.reveal}):h;return Mt([{id:"servers",label:this.t("servers"),panel:this.renderServers(e)},{id:"registry",label:this.t("registry"),panel:s}],this.tab,i=>this.selectTab(i))}renderServers(e){let r=u`<ul class="stack">
      ${He(e.servers,({id:o})=>o,o=>this.renderServer(o,e))}
    </ul>`,s=u`<div class="empty">
      <p class="name">${this.t("servers.empty")}</p>
      <p>${this.t("servers.emptyHint")}</p>
    </div>`,i=e.failedInstalls?.filter(({agentId:o})=>e.servers.every(a=>a.agentId!==o));return u`<div class="stack spaced">
      ${i?.map(o=>this.renderFailedInstall(o))} ${e.servers.length>0?r:s}
      ${this.renderAdding()}
    </div>`}renderFailedInstall({agentId:e,name:r,failure:s}){let i=()=>{this.backend.cancelInstall(e).catch(()=>{}),this.selectTab("servers")};return this.renderFailure(this.t("install.failed",{name:r}),s,[v(this.t("dismiss"),i)])}renderServer(e,{installs:r,failedInstalls:s,presets:i}){let o=this.child(je,{server:e,presets:i,install:r.find(({agentId:a})=>a===e.agentId),failedUpdate:s?.find(({agentId:a})=>a===e.agentId),open:e.id===this.openId,onToggle:a=>this.openId=a?e.id:void 0,onRemoved:()=>{ue(this.backend).edits.delete(e.id),this.selectTab("servers")}});return u`<li data-server=${e.id}>${o}</li>`}renderAdding(){let e=ue(this.backend).custom;if(e){let r=()=>{this.showCommandForm(!1),this.focusOn(".custom")},s=i=>{this.showCommandForm(!1),this.reveal(i)};return this.child(Ne,{draft:e,onAdded:s,onCancel:r})}return u`<div class="row wrap spaced">
      ${v([_("plus"),this.t("servers.browse")],()=>this.selectTab("registry"),{look:"dashed"})}
      ${v([_("plus"),this.t("servers.custom")],()=>this.showCommandForm(!0),{look:"dashed custom"})}
    </div>`}};function Zs(n,t){let e=new AbortController,r={capture:!0,signal:e.signal};for(let s of["keydown","pointerdown"])addEventListener(s,()=>e.abort(),r);addEventListener("focusin",s=>s.composedPath().includes(n)||t(),r)}var _n=A`
  section {
    overflow: hidden;
    border: 1px solid var(--_warning);
    border-radius: 20px;
    background: var(--_surface);
  }
  h2 {
    gap: 8px;
    padding: 9px 16px;
    background: color-mix(in srgb, var(--_warning) 10%, transparent);
  }
  .body {
    max-height: 40vh;
    padding: 12px 16px;
    overflow-y: auto;
  }
`;var ke=class extends x{constructor(){super(...arguments);this.state=new De(this)}static{this.properties={serverId:{attribute:"server-id"}}}static{this.styles=[x.styles,_n]}render(){let e=this.state.value?.servers.find(({id:r})=>r===this.serverId);return e?u`<section lang=${this.locale} aria-labelledby="title" ?hidden=${!J(e.status)}>
      <h2 id="title" class="row">
        <span class="dot warning"></span>
        <span class="callout-title clip">${this.t("signIn.title",{name:e.config.name})}</span>
      </h2>
      <div class="body">${this.child(me,{server:e},e.id)}</div>
    </section>`:h}};var ei={"acp-agent-card":Fe,"acp-agent-icon":he,"acp-command-form":Ne,"acp-conversation-bar":xe,"acp-copy-button":X,"acp-registry-list":Be,"acp-server-card":je,"acp-server-editor":Me,"acp-session-list":Ie,"acp-settings-page":$e,"acp-sign-in-methods":me,"acp-sign-in-prompt":ke,"acp-test-panel":Ue,"acp-traffic-panel":ze};function ur({suffix:n}={}){for(let[t,e]of Object.entries(ei))customElements.getName(e)||customElements.define(n?`${t}-${n}`:t,e)}var ie=I("react");var j=I("react");var Ve=I("react"),ti={"--acp-font":"var(--dsw-font-family)","--acp-code-font":"var(--ds-font-family-code), monospace","--acp-text":"var(--dsw-alias-label-primary)","--acp-text-muted":"var(--dsw-alias-label-secondary)","--acp-surface":"var(--dsw-alias-bg-layer-2)","--acp-field":"var(--dsw-alias-bg-layer-1)","--acp-fill":"var(--dsw-alias-bg-module-platform)","--acp-hover":"var(--dsw-alias-interactive-bg-hover)","--acp-border":"var(--dsw-alias-border-l2)","--acp-primary":"var(--dsw-alias-button-primary-fill)","--acp-on-primary":"var(--dsw-alias-label-primary-foreground)","--acp-accent":"var(--dsw-alias-state-business-primary)","--acp-success":"var(--dsw-alias-state-success-primary)","--acp-warning":"var(--dsw-alias-state-warn-primary)","--acp-danger":"var(--dsw-alias-state-error-primary)","--acp-sticky-bottom":"-24px"};function qe(n){let t=(0,Ve.useRef)(null);return(0,Ve.useLayoutEffect)(()=>{let e=t.current?.firstElementChild,r=Object.assign(e??new n.element,n.properties);e||t.current?.append(r)}),(0,Ve.createElement)("div",{ref:t,style:{...ti,...n.style}})}var Ht=I("react");function Rn(n,{sessionId:t,serverId:e,isOurs:r}){let s=(0,Ht.useRef)(new Set);(0,Ht.useEffect)(()=>{if(t!==void 0){if(e!==void 0)s.current.add(t);else if(r||!s.current.delete(t))return;n.call("pick",{sessionId:t,serverId:e}).catch(()=>{})}},[t,e,r,n.snapshot?.run])}var lt={width:"calc(100% - 2 * var(--dsh-composer-side-clearance, 0px))",maxWidth:"var(--dsh-composer-card-max-width, 780px)",margin:"0 auto"},ri="acp-",Dt={getSnapshot:()=>{},subscribe:()=>()=>{}};function On({client:n,sessionId:t,input:e}){let{link:r,backend:s}=n,{picked:i,route:o,isOurs:a,serverId:l,status:d}=Se(n,t);Rn(r,{sessionId:t,serverId:l,isOurs:a});let c=(0,j.useRef)({});(c.current.sessionId!==t||!c.current.route)&&(c.current={sessionId:t,route:o}),c.current.left||=o!==c.current.route;let p=!!e?.draft,f=p||c.current.left;if((0,j.useEffect)(()=>{if(!i||!t||!l||!f||!d||["failed","needs-sign-in"].includes(d.state))return;let{model:y,reasoningEffort:b}=i;r.call("warmConversation",{sessionId:t,serverId:l,model:y,effort:b}).catch(()=>{})},[t,l,p,f]),!d)return null;let m=J(d)?lt:{display:"none"},g={backend:s,locale:n.locale(),serverId:l};return(0,j.createElement)(qe,{element:ke,properties:g,style:m})}function Se({context:n,link:t},e){let r=(0,j.useMemo)(()=>ni(n,e),[n,e]),s=(0,j.useSyncExternalStore)(r.subscribe,r.getSnapshot),i=s?.provider,o=i?.startsWith(ri)===!0,a=(0,j.useSyncExternalStore)(o?t.subscribe:Dt.subscribe,()=>t.snapshot),l=o?a?.routes[i]:void 0,d=a?.state.servers.find(({id:c})=>c===l)?.status;return{picked:s,route:i,isOurs:o,snapshot:a,serverId:l,status:d}}function ni(n,t){let e=n.get("modelDirectories"),r=e&&(Reflect.get(e,Symbol.for("cordis.original"))??e),s=t===void 0?void 0:r?.directoryFor(t).store;return s?{subscribe:i=>s.subscribe(i),getSnapshot:()=>s.getSnapshot().current??void 0}:Dt}var Z=I("react");function Ln({client:n,sessionId:t,input:e}){let{link:r}=n,{picked:s,serverId:i,status:o}=Se(n,t),a=t&&i&&s&&{sessionId:t,serverId:i,model:s.model,effort:s.reasoningEffort},l=`${t} ${i}`,[d,c]=(0,Z.useState)(),p=d?.key===l?d.view:void 0,f=a&&(r.snapshot?.extensions.conversation?.[a.sessionId]??0),m=(0,Z.useRef)({sent:0,shown:0}).current;(0,Z.useEffect)(()=>{if(!a)return;let T=++m.sent,V=q=>{T>m.shown&&c({key:l,view:q}),m.shown=Math.max(m.shown,T)};r.call("showConversation",a).then(V,()=>{})},[l,s?.model,f,r.snapshot?.run]);let g=o!==void 0&&(J(o)||o.state==="failed"),y=p?.awaitsSignIn&&!e?.draft?`${l} ${p.failedTurn}`:void 0,b=(0,Z.useRef)(void 0);if((0,Z.useEffect)(()=>{(g||b.current!==y)&&(b.current=g?y:void 0),!(!a||!b.current||g||o?.state!=="ready")&&(b.current=void 0,r.call("goOn",{...a,failedTurn:p.failedTurn,afterSignIn:!0}).catch(()=>{}))},[y,g,o?.state]),!a||!p)return null;let w={locale:n.locale(),view:p,actions:Kt(r,a,p)};return(0,Z.createElement)(qe,{key:l,element:xe,properties:w,style:lt})}var D=I("react");var In=U({bash:{en:"Bash",zh:"运行命令"},edit:{en:"Edit",zh:"编辑"},grep:{en:"Search",zh:"搜索"},read:{en:"Read",zh:"读取"},web_fetch:{en:"Fetch",zh:"获取网页"},write:{en:"Write",zh:"写入"},other:{en:"Tool call",zh:"工具调用"}}),$=U({running:{en:"Running…",zh:"运行中…"},failed:{en:"Failed",zh:"失败"},refused:{en:"Refused",zh:"已拒绝"},cancelled:{en:"Stopped",zh:"已停止"},background:{en:"In the background",zh:"已转入后台"},unfinished:{en:"No result",zh:"没有结果"},exitCode:{en:"Exit code {code}",zh:"退出码 {code}"},refusedNote:{en:"Permission was refused.",zh:"权限请求已被拒绝。"},cancelledNote:{en:"Interrupted. If it had started, it may still be running.",zh:"已中断。如果已经开始，它可能仍在运行。"},backgroundNote:{en:"It went on in the background.",zh:"它已转入后台继续运行。"},unfinishedNote:{en:"The turn ended without a result for this call.",zh:"本轮结束时，此调用还没有结果。"},noExitCode:{en:"The agent reported no exit code.",zh:"智能体没有报告退出码。"},noOutput:{en:"The agent reported no output.",zh:"智能体没有报告输出。"},charactersCut:{en:"Characters left out: {count}.",zh:"已省略 {count} 个字符。"},diffsCut:{en:"Changes left out: {count}.",zh:"已省略 {count} 处修改。"},imagesCut:{en:"Images left out: {count}.",zh:"已省略 {count} 张图片。"},imageGone:{en:"This image is no longer stored.",zh:"此图片已不再保存。"},input:{en:"Input",zh:"输入"},output:{en:"Output",zh:"输出"},proposed:{en:"Proposed",zh:"拟议修改"},copy:{en:"Copy",zh:"复制"},copied:{en:"Copied",zh:"已复制"},inspect:{en:"Inspect",zh:"查看"}});var se=I("react");var si=0,Mn=0;function Ft(n){if(++si%10==0&&Date.now()-Mn>=50){Mn=Date.now(),setTimeout(n,0);return}let{port1:t,port2:e}=new MessageChannel;t.onmessage=()=>{t.close(),n()},e.postMessage(void 0)}var dt=class n{diff(t,e,r={}){let s;typeof r=="function"?(s=r,r={}):"callback"in r&&(s=r.callback);let i=this.castInput(t,r),o=this.castInput(e,r),a=this.removeEmpty(this.tokenize(i,r)),l=this.removeEmpty(this.tokenize(o,r));return this.diffWithOptionsObj(a,l,r,s)}diffWithOptionsObj(t,e,r,s){var i;let o=E=>{let F=[];for(let K=E;K;){let ht=K.previousComponent;delete K.previousComponent,F.push(K),K=ht}F.reverse(),m&&(F=this.expandDiscarded(F,m,r));let G=this.buildValues(F,e,t);if(G=this.postProcess(G,r),s){Ft(function(){s(G)});return}else return G},a=1,l=t.length+e.length;r.maxEditLength!=null&&(l=Math.min(l,r.maxEditLength));let d=(i=r.timeout)!==null&&i!==void 0?i:1/0,c=Date.now()+d,p=t.map(E=>this.normalizeToken(E,r)),f=e.map(E=>this.normalizeToken(E,r)),m=this.buildDiscardPlan(t,e,p,f,r),g=m?m.discard.oldSkNorm:p,y=m?m.discard.newSkNorm:f,b=y.length,w=g.length;if(m&&(l-=m.discard.discardedOld+m.discard.discardedNew),l<0){s&&Ft(function(){s(void 0)});return}let T={oldPos:-1,lastComponent:void 0},V=this.extractCommon(T,y,g,0,r);if(T.oldPos+1>=w&&V+1>=b)return o(T.lastComponent);let q=b+1,oe=new Array(w+b+3);oe[q]=T;let Ee=-1/0,W=1/0;T.oldPos+1>=w&&(W=-1),V+1>=b&&(Ee=1);let gr=()=>{for(let E=Math.max(Ee,-a);E<=Math.min(W,a);E+=2){let F,G=oe[q+E-1],K=oe[q+E+1];G&&(oe[q+E-1]=void 0);let ht=K&&K.oldPos-E<b,vr=G&&G.oldPos+1<w;if(!ht&&!vr){oe[q+E]=void 0;continue}if(!vr||ht&&G.oldPos<K.oldPos?F=this.addToPath(K,!0,!1,0,r):F=this.addToPath(G,!1,!0,1,r),V=this.extractCommon(F,y,g,E,r),F.oldPos+1>=w&&V+1>=b)return o(F.lastComponent)||!0;oe[q+E]=F,F.oldPos+1>=w&&(W=Math.min(W,E-1)),V+1>=b&&(Ee=Math.max(Ee,E+1))}a++};if(s)(function E(){Ft(function(){if(a>l||Date.now()>c)return s(void 0);gr()||E()})})();else for(;a<=l&&Date.now()<=c;){let E=gr();if(E)return E}}addToPath(t,e,r,s,i){let o=t.lastComponent;return o&&!i.oneChangePerToken&&o.added===e&&o.removed===r?{oldPos:t.oldPos+s,lastComponent:{count:o.count+1,added:e,removed:r,previousComponent:o.previousComponent}}:{oldPos:t.oldPos+s,lastComponent:{count:1,added:e,removed:r,previousComponent:o}}}extractCommon(t,e,r,s,i){let o=e.length,a=r.length,l=t.oldPos,d=l-s,c=0;for(;d+1<o&&l+1<a&&this.equals(r[l+1],e[d+1],i);)d++,l++,c++,i.oneChangePerToken&&(t.lastComponent={count:1,previousComponent:t.lastComponent,added:!1,removed:!1});return c&&!i.oneChangePerToken&&(t.lastComponent={count:c,previousComponent:t.lastComponent,added:!1,removed:!1}),t.oldPos=l,d}equals(t,e,r){return r.comparator?r.comparator(t,e):t===e}normalizeToken(t,e){return e.ignoreCase&&typeof t=="string"?t.toLowerCase():t}buildDiscardPlan(t,e,r,s,i){if(i.comparator||this.equals!==n.prototype.equals)return;let o=Math.min(r.length,s.length),a=0;for(;a<o&&r[a]===s[a];)a++;let l=new Set;for(let m=a;m<r.length;m++)l.add(r[m]);let d=new Set;for(let m=a;m<s.length;m++)d.add(s[m]);function c(m,g){let y=[],b=[];for(let w=a;w<m.length;w++)!Number.isNaN(m[w])&&g.has(m[w])&&(y.push(m[w]),b.push(w));return{skNorm:y,skToOrig:b}}let p=c(r,d),f=c(s,l);return{prefixLen:a,discard:{oldSkNorm:p.skNorm,newSkNorm:f.skNorm,oldSkToOrig:p.skToOrig,newSkToOrig:f.skToOrig,discardedOld:r.length-a-p.skNorm.length,discardedNew:s.length-a-f.skNorm.length}}}expandDiscarded(t,e,r){let{prefixLen:s,discard:i}=e,o=s+i.discardedOld+i.oldSkNorm.length,a=s+i.discardedNew+i.newSkNorm.length,l=[];function d(g,y,b){if(r.oneChangePerToken)for(let w=0;w<g;w++)l.push({added:y,removed:b,count:1});else g&&l.push({added:y,removed:b,count:g})}d(s,!1,!1);let c=0,p=0,f=s,m=s;for(let g of t)if(g.added)p+=g.count;else if(g.removed)c+=g.count;else{let y=0;for(let b=0;b<g.count;b++){let w=i.oldSkToOrig[c++],T=i.newSkToOrig[p++];(w!==f||T!==m)&&(d(y,!1,!1),y=0,d(w-f,!1,!0),d(T-m,!0,!1)),y++,f=w+1,m=T+1}d(y,!1,!1)}return d(o-f,!1,!0),d(a-m,!0,!1),l}removeEmpty(t){let e=[];for(let r=0;r<t.length;r++)t[r]&&e.push(t[r]);return e}castInput(t,e){return t}tokenize(t,e){return Array.from(t)}join(t){return t.join("")}postProcess(t,e){return t}get useLongestToken(){return!1}buildValues(t,e,r){let s=t.length,i=0,o=0,a=0;for(;i<s;i++){let l=t[i];if(l.removed)l.value=this.join(r.slice(a,a+l.count)),a+=l.count;else{if(!l.added&&this.useLongestToken){let d=e.slice(o,o+l.count);d=d.map(function(c,p){let f=r[a+p];return f.length>c.length?f:c}),l.value=this.join(d)}else l.value=this.join(e.slice(o,o+l.count));o+=l.count,l.added||(a+=l.count)}}return t}};var mr=class extends dt{tokenize(t){return t.slice()}join(t){return t}removeEmpty(t){return t}},Nn=new mr;function hr(n,t,e){return Nn.diff(n,t,e)}var ii=1e3,ct=3,Hn={kind:"gap",gutter:"⋯",spans:[]},oi=[void 0,"error","success","warn","business","business","business"],ai=/(\x1b(?:\[[\d;:?]*[A-Za-z]|\][^\x07\x1b]*(?:\x07|\x1b\\)))/,Ge=n=>n===""?[]:n.replace(/\r?\n$/,"").split(/\r?\n/),We=(n,t)=>({gutter:t,spans:[{text:n}]});function Dn(n){return n.flatMap(({oldText:t,newText:e},r)=>{let[s,i]=[Ge(t??""),Ge(e)],o=hr(s,i,{maxEditLength:ii})??[{value:s,added:!1,removed:!0},{value:i,added:!0,removed:!1}],a=o.flatMap(({value:l,added:d,removed:c},p)=>{if(d)return l.map(m=>({...We(m,"+"),kind:"added"}));if(c)return l.map(m=>({...We(m,"-"),kind:"removed"}));let f=l.map(m=>We(m," "));return p===0?f.slice(-ct):p===o.length-1?f.slice(0,ct):f.length>2*ct?[...f.slice(0,ct),Hn,...f.slice(-ct)]:f});return r>0?[Hn,...a]:a})}function Fn(n){let t=Ge(n),e=t.map(o=>/^\s*(\d+)(?:\t|→|: ?| ?\| ?|$)(.*)$/.exec(o)),r=e.findIndex(Boolean),s=e.filter(o=>o!==null),i=s.length>t.length/2&&s.some(([,,o])=>o)&&s.every((o,a)=>o===e[r+a]&&+o[1]===+s[0][1]+a);return t.map((o,a)=>{let l=i&&e[a];return l?We(l[2],l[1]):We(o,i?"":void 0)})}function Bn(n){return Ge(n).map(t=>{let e=/^((?:[A-Za-z]:)?[^\s:]+\.[A-Za-z]\w*)(?=:\d|:?$|: )/.exec(t)?.[1];return{path:e,spans:[{text:t.slice(e?.length)}]}})}function pt(n){let t;return Ge(n).map(e=>({spans:(e.split("\r").findLast(Boolean)??"").split(ai).flatMap((i,o)=>{if(o%2===0)return{text:i,style:t?{color:t}:void 0};let a=i.endsWith("m")?i.slice(2,-1).replaceAll(/[34]8;(5;\d+|2(;\d+){3})/g,"39"):"1";for(let l of a.split(";")){if(!/^(0*|[39]\d)$/.test(l))continue;let d=oi[Number(l)%10];t=d&&`var(--dsw-alias-state-${d}-primary)`}return[]})}))}function Bt(n,t=""){return Object.entries(Object(n)).flatMap(([e,r])=>{let s={text:`${t}${Array.isArray(n)?"•":`${e}:`} `,style:{opacity:.7}};if(typeof r=="object"&&r!==null)return[{spans:[s]},...Bt(r,`${t}  `)];let i=Ge(String(r));return i.length>1?[{spans:[s]},...i.map(o=>We(`${t}  ${o}`))]:{spans:[s,{text:String(r)}]}})}function Un(n){try{let t=JSON.parse(n,(e,r,s)=>typeof r=="number"?s?.source??r:r);if(typeof t=="object"&&Object.keys(t??{}).length>0)return Bt(t)}catch{}return pt(n)}var li=10;function fr({id:n,output:t},e){let r=pt(t).slice(-li).map(({spans:s})=>s.map(({style:i,text:o})=>(0,se.createElement)("span",{style:i},o))).map(s=>(0,se.createElement)("div",{className:"acp-line"},(0,se.createElement)("span",null,...s)));return(0,se.createElement)("div",{key:n,className:"acp-panel acp-live-output"},e&&(0,se.createElement)("code",{className:"acp-banner"},e),(0,se.createElement)("div",{className:"acp-lines"},...r))}function zn({client:{link:n},callId:t}){let e=(0,se.useSyncExternalStore)(n.subscribe,()=>n.snapshot)?.extensions.live??{},r=Object.values(e).flatMap(s=>s?.calls??[]).find(({id:s})=>s===t);return r?fr(r):null}var ut=I("react");function Vn(n,t){let{link:e}=n,{isOurs:r,snapshot:s}=Se(n,t),i=t===void 0?void 0:s?.extensions.live?.[t],o=`dsh-llm-acp:live:${t}`,a=s?di(i):!!jn(d=>d.getItem(o));(0,ut.useEffect)(()=>{jn(d=>a?d.setItem(o,"1"):d.removeItem(o))},[o,a]),(0,ut.useSyncExternalStore)(a?e.subscribe:Dt.subscribe,()=>e.snapshot);let l=r&&s!==void 0&&t!==void 0&&i===void 0;return(0,ut.useEffect)(()=>{l&&e.call("watchWork",{sessionId:t}).catch(()=>{})},[l,t,s?.run]),r||a?i??void 0:void 0}function di(n){let{calls:t=[],notices:e=[],tasks:r=[]}=n??{};return t.length+e.length>0||r.some(({state:s})=>s==="running")}function jn(n){try{return n(localStorage)}catch{return}}var Ce=U({title:{en:"Agent activity",zh:"智能体动态"},subagent:{en:"Subagent",zh:"子智能体"},command:{en:"Background",zh:"后台任务"},completed:{en:"Ended",zh:"已结束"},stop:{en:"Stop",zh:"停止"},stopAll:{en:"Stop all background work",zh:"停止全部后台任务"},dismiss:{en:"Dismiss",zh:"关闭"},info:{en:"Notice",zh:"提示"},warning:{en:"Warning",zh:"警告"},error:{en:"Error",zh:"错误"}}),ci={running:$.running,failed:$.failed,refused:$.refused,cancelled:$.cancelled,completed:Ce.completed,stopped:$.cancelled};function qn({client:n,sessionId:t}){let{link:e}=n,r=Vn(n,t),[s,i]=(0,D.useState)();if(!r||!t)return null;let o=n.locale(),a=(c,p)=>{let f=g=>i(g.text??{[o]:z(g)});return(0,D.createElement)("button",{className:"acp-action",onClick:()=>{p().then(()=>i(void 0),f)}},c[o])},l=(c,p)=>a(c,()=>e.call("stopWork",{sessionId:t,taskId:p})),d=[...r.notices.map(({id:c,severity:p,text:f})=>(0,D.createElement)("div",{key:c,className:"acp-live-row",role:p==="info"?"status":"alert","data-state":p},(0,D.createElement)("b",null,Ce[p]()[o]),(0,D.createElement)("span",{className:"acp-live-notice"},f[o]),a(Ce.dismiss(),()=>e.call("dismissNotice",{sessionId:t,noticeId:c})))),...r.tasks.map(c=>pi(c,o,c.canStop&&l(Ce.stop(),c.id))),...r.calls.flatMap(c=>c.isInCard?[]:fr(c,c.label))];return d.length===0?null:(0,D.createElement)("section",{className:"acp-card acp-live",style:lt,"aria-label":Ce.title()[o],tabIndex:0},d,r.canStopAll&&l(Ce.stopAll()),s&&(0,D.createElement)("div",{role:"alert"},s[o]))}function pi({id:n,kind:t,label:e,state:r,calls:s},i,o){let a=(d,c,p,f)=>(0,D.createElement)("div",{className:"acp-live-row","data-state":p},d,(0,D.createElement)("span",{title:c},c),(0,D.createElement)("i",null,ci[p]?.()[i]),f),l=r==="running"?s:[];return(0,D.createElement)("div",{key:`task ${n}`,role:"group","aria-label":e},a((0,D.createElement)("b",null,Ce[t]()[i]),e,r,o),...l.map(d=>a(null,d.label,d.outcome??"running")))}var zt=I("react");var ui={margin:0,textAlign:"center",fontSize:12,color:"var(--dsw-alias-label-secondary)"},Ut=class extends zt.Component{constructor(){super(...arguments);this.state={}}static getDerivedStateFromError(e){return{cause:z(e)}}componentDidCatch(e){this.props.client.reportFailure(this.props.part,e)}render(){let{cause:e}=this.state;return e===void 0?this.props.children:(0,zt.createElement)("p",{role:"alert",style:ui},gt.partCrashed({cause:e})[this.props.client.locale()])}};var M=I("react");var Wn=U({reject:{en:"Reject",zh:"拒绝"},conversation:{en:"Allow for this conversation",zh:"在本次对话中允许"},once:{en:"Allow once",zh:"允许一次"}});function Gn(n){return n.split(` ↵
`)}var B=n=>`var(--dsw-alias-${n})`,Kn=n=>({display:"block",textDecoration:"none",background:`color-mix(in srgb, ${B(n)} 16%, transparent)`}),Qn={padding:"6px 14px",border:`1px solid ${B("border-l2")}`,borderRadius:18,background:"none",color:B("label-primary"),font:"inherit",fontSize:14,lineHeight:"22px",cursor:"pointer"},O={frame:{display:"flex",justifyContent:"center",padding:"8px calc(var(--dsh-composer-side-clearance) + 16px) 12px"},card:{width:"100%",maxWidth:"var(--dsh-chat-content-width)",border:`1px solid ${B("state-warn-secondary")}`,borderRadius:20,overflow:"hidden",background:"var(--dsw-specific-input-major)",boxShadow:"var(--dsw-shadow-lv2)"},strip:{display:"flex",alignItems:"center",gap:8,padding:"10px 16px",fontSize:13,lineHeight:"18px",background:B("state-warn-tertiary"),color:B("label-primary")},dot:{width:8,height:8,borderRadius:"50%",background:B("state-warn-primary")},body:{margin:"12px 16px 0",maxHeight:"45vh",overflowY:"auto",whiteSpace:"break-spaces",overflowWrap:"anywhere",color:B("label-primary"),font:"13px/20px var(--ds-font-family-code), monospace"},div:{},ins:Kn("state-success-primary"),del:Kn("state-error-primary"),actions:{display:"flex",flexWrap:"wrap",alignItems:"center",justifyContent:"flex-end",gap:8,padding:"14px 16px"},failure:{fontSize:12,color:B("state-error-primary")},button:Qn,primary:{...Qn,borderColor:"transparent",background:B("button-primary-fill"),color:B("label-primary-foreground")},inactive:{opacity:.4,cursor:"default"},heldBy:{overflow:"hidden",textOverflow:"ellipsis",whiteSpace:"nowrap",fontSize:12,color:B("label-secondary")},unheld:{color:B("state-error-primary")}};var jt=U({waiting:{en:"Waiting for approval",zh:"等待审批"},details:{en:"Approval details",zh:"审批详情"},sameCall:{en:"The same command, even after the agent’s shell changes folder, or changes to the same files, will not be asked about again.",zh:"之后不再询问相同的命令（即使智能体的 shell 已切换文件夹），或对相同文件的修改。"},notTaken:{en:"dsh did not take the answer ({cause}). Try again.",zh:"dsh 未接受该回答（{cause}）。请重试。"}}),mi=Object.values(fe),Yn=400,Xn=-1/0;function Jn({interactions:n}){let t=n?.find(({kind:r})=>r==="approval");return typeof t?.respond=="function"&&t.payload?.approvalId!==void 0&&mi.includes(t.payload.toolName)?t:null}function Zn({client:n,approval:t}){let[e,r]=(0,M.useState)({}),s=hi(),i=n.locale(),{sessionId:o,payload:a}=t,{approvalId:l,callId:d,toolName:c,reason:p=""}=a;async function f(b){r({isAnswered:!0});try{b==="conversation"&&await n.link.call("allowForConversation",{sessionId:o,callId:d});let w=b==="reject"?"rejected":"allowed-once",T=await t.respond({ok:!0,value:{sessionId:o,approvalId:l,outcome:w}});if(!T.accepted)throw new Error(T.reason)}catch(w){r({failure:jt.notTaken({cause:z(w)})[i]})}}let m=(b,w,T)=>{let V=e.isAnswered||s&&b!=="reject",q=({detail:W})=>W>1||f(b),oe=W=>W.repeat&&W.key!=="Tab"&&W.preventDefault(),Ee=V?{...w,...O.inactive}:w;return(0,M.createElement)("button",{style:Ee,title:T,disabled:V,onClick:q,onKeyDown:oe},Wn[b]()[i])},g=c===fe.edit||c===fe.write,y={style:O.body,tabIndex:0,role:"group","aria-label":jt.details()[i]};return(0,M.createElement)("div",{style:O.frame,"data-approval-key":t.key},(0,M.createElement)("div",{style:O.card},(0,M.createElement)("div",{style:O.strip},(0,M.createElement)("span",{style:O.dot}),jt.waiting()[i]),(0,M.createElement)("div",y,fi(Gn(p),g)),(0,M.createElement)("div",{style:O.actions},(0,M.createElement)("span",{role:"alert",style:O.failure},e.failure),m("reject",O.button),d!==void 0&&m("conversation",O.button,jt.sameCall()[i]),m("once",O.primary))))}function hi(){let[n,t]=(0,M.useState)(!1);return(0,M.useLayoutEffect)(()=>{t(performance.now()-Xn<Yn);let e=setTimeout(()=>t(!1),Yn);return()=>{clearTimeout(e),Xn=performance.now()}},[]),n}function fi(n,t){let e=[];for(let r of n){let s=t&&r.startsWith("+")?"ins":t&&r.startsWith("-")?"del":"div";e.at(-1)?.tag===s?e.at(-1).lines.push(r):e.push({tag:s,lines:[r]})}return e.map(({tag:r,lines:s},i)=>(0,M.createElement)(r,{key:i,style:O[r]},s.join(`
`)))}var Ke=I("react");function es({client:n,sessionId:t,useProjection:e}){let{serverId:r,status:s}=Se(n,t),i=JSON.stringify([e?.("permissions"),e?.("plan")]),[o,a]=(0,Ke.useState)();if((0,Ke.useEffect)(()=>{let c=!0,p=f=>{c&&a(f)};return!t||!r||!s?.heldBy?p():n.link.call("heldBy",{sessionId:t,serverId:r}).then(p,()=>p()),()=>{c=!1}},[t,r,i,s?.heldBy,s?.state,n.link.snapshot?.extensions.conversation?.[t??""]]),!o)return null;let l=n.locale(),d={...O.heldBy,...o==="nothing"&&O.unheld};return(0,Ke.createElement)("span",{style:d,title:le(l,`held.${o}Hint`)},le(l,`held.${o}`))}var ts=`
.acp-live {
  box-sizing: border-box;
  max-height: 40vh;
  padding: 6px 14px;
  border: 1px solid var(--dsw-alias-border-l2);
  border-radius: 14px;
  overflow-y: auto;
  background: var(--dsw-alias-bg-base);
  font-size: 13px;
  line-height: 24px;
}
.acp-live .acp-panel {
  margin-left: 0;
}
.acp-live .acp-action {
  text-decoration: underline;
  text-underline-offset: 3px;
}
.acp-live-row {
  display: flex;
  align-items: baseline;
  gap: 10px;
  white-space: nowrap;
}
.acp-live-row + .acp-live-row:not([role]) {
  padding-left: 16px;
}
.acp-live-row > b {
  font-weight: 500;
  color: var(--dsw-alias-label-primary);
}
.acp-live-row > b::before {
  content: '● ' / '';
  color: var(--dot,var(--muted));
}
.acp-live-row > span {
  flex: 1;
  overflow: hidden;
  text-overflow: ellipsis;
}
.acp-live-row > i {
  font-style: normal;
}
.acp-live-notice {
  white-space: pre-wrap;
  overflow-wrap: anywhere;
}
.acp-live-row:is([data-state=info], [data-state=running]) {
  --dot: var(--dsw-alias-state-business-primary);
}
.acp-live-row[data-state=warning] {
  --dot: var(--dsw-alias-state-warn-primary);
}
.acp-live-row:is([data-state=error], [data-state=failed]) {
  --dot: var(--red);
}
.acp-live-output > .acp-lines {
  display: grid;
  align-content: end;
  max-height: 200px;
  overflow: clip;
}
.acp-live-output > .acp-lines:first-child {
  border: 0;
}
`;var gi=`
.acp-card {
  --muted: var(--dsw-alias-label-tertiary);
  --soft: var(--dsw-alias-label-secondary);
  --red: var(--dsw-alias-state-error-primary);
  --green: var(--dsw-alias-state-success-primary);
  min-width: 0;
  color: var(--soft);
}
.acp-card button {
  all: unset;
  cursor: pointer;
}
.acp-card :focus-visible {
  outline: 2px solid var(--dsw-alias-state-business-primary);
  outline-offset: -1px;
  border-radius: 4px;
}
.acp-card[data-state=failed] {
  --state: var(--red);
}
.acp-card:is([data-state=refused], [data-state=cancelled], [data-state=unfinished]) {
  --state: var(--dsw-alias-state-warn-primary);
}
.acp-row {
  display: flex;
  align-items: center;
  gap: 8px;
  font-size: 14px;
  line-height: 24px;
  white-space: nowrap;
  cursor: pointer;
}
.acp-card .acp-toggle {
  margin-right: -4px;
  padding-right: 4px;
  display: flex;
  flex: none;
  align-items: center;
  gap: 6px;
}
.acp-icon {
  display: grid;
  place-items: center;
  width: 16px;
  color: var(--state,var(--muted));
}
.acp-icon > * {
  grid-area: 1/1;
  transition: opacity .1s;
}
.acp-chevron {
  width: 14px;
  fill: none;
  stroke: currentColor;
  stroke-width: 1.2;
}
.acp-chevron:not(:only-child), :is(.acp-row:hover, .acp-toggle[aria-expanded=true]) .acp-icon > * {
  opacity: 0;
}
:is(.acp-row:hover, .acp-toggle[aria-expanded=true]) .acp-icon > .acp-chevron {
  opacity: 1;
}
.acp-summary {
  display: flex;
  align-items: center;
  min-width: 0;
  color: var(--muted);
}
.acp-summary::before {
  content: '';
  flex: none;
  width: 2px;
  height: 2px;
  margin-right: 8px;
  border-radius: 1px;
  background: var(--dsw-alias-label-caption);
}
.acp-card .acp-summary > * {
  overflow: hidden;
  text-overflow: ellipsis;
}
.acp-status {
  flex: none;
  font-size: 13px;
  color: var(--state,var(--muted));
}
.acp-card .acp-link {
  color: var(--soft);
  text-decoration: underline var(--dsw-alias-border-l4);
  text-underline-offset: 3px;
}
.acp-card :is(.acp-link, .acp-action):hover {
  color: var(--dsw-alias-label-primary);
  text-decoration-color: currentColor;
}
.acp-panel, .acp-image {
  margin: 4px 0 4px 4px;
  border: 1px solid var(--dsw-alias-border-l1);
  border-radius: 12px;
  overflow: hidden;
}
.acp-panel {
  background: var(--dsw-alias-markdown-code-block);
  font: var(--dsw-font-markdown-code-block-small);
  font-family: var(--ds-font-family-code), monospace;
  white-space: pre-wrap;
  overflow-wrap: anywhere;
  tab-size: 4;
}
.acp-banner {
  display: flex;
  align-items: baseline;
  gap: 12px;
  padding: 9px 14px;
}
.acp-heading {
  flex: 1;
  min-width: 0;
  max-height: 150px;
  overflow-y: auto;
}
.acp-heading code {
  font: inherit;
  color: var(--dsw-alias-label-primary);
}
.acp-prompt {
  color: var(--state,var(--muted));
  user-select: none;
}
.acp-prompt[data-state=succeeded], .acp-counts [data-kind=added], [data-kind=added] > .acp-gutter {
  color: var(--green);
}
.acp-counts [data-kind=removed], [data-kind=removed] > .acp-gutter {
  color: var(--red);
}
.acp-card .acp-action, .acp-note {
  font: var(--dsw-font-xs-13);
  white-space: nowrap;
}
.acp-lines {
  max-height: 320px;
  padding: 10px 0;
  border-top: 1px solid var(--dsw-alias-border-l2);
  overflow-y: auto;
  color: var(--dsw-alias-label-primary);
}
.acp-line {
  display: flex;
  gap: 12px;
  min-height: 1lh;
  padding: 0 14px;
}
.acp-line[data-kind=added] {
  background: color-mix(in srgb,var(--green) 14%,transparent);
}
.acp-line[data-kind=removed] {
  background: color-mix(in srgb,var(--red) 14%,transparent);
}
.acp-gutter {
  flex: none;
  text-align: right;
  white-space: pre;
  color: var(--muted);
  user-select: none;
}
.acp-image {
  display: block;
  max-width: calc(100% - 6px);
  max-height: 320px;
  cursor: pointer;
}
.acp-note {
  margin: 4px 0 4px 22px;
  white-space: normal;
  overflow-wrap: anywhere;
}
.acp-card .acp-inspect {
  display: block;
  width: fit-content;
  margin: 0 0 2px 4px;
  padding: 2px 8px;
  border: 1px solid var(--dsw-alias-border-l2);
  border-radius: 999px;
  font-size: 11px;
  line-height: 16px;
  opacity: 0;
}
.acp-card:hover .acp-inspect, .acp-card .acp-inspect:focus-visible {
  opacity: 1;
}
@media (prefers-reduced-motion: no-preference) {
  .acp-card[data-state=running] .acp-toggle {
    animation: acp-pulse 1.3s ease-in-out infinite alternate;
  }
}
@keyframes acp-pulse {
  to {
    opacity: .45;
  }
}
`;function rs(){let n=Object.assign(document.createElement("style"),{textContent:gi+ts});return document.head.append(n),()=>n.remove()}var P=I("react");var k=I("react");var L=I("react");var Qe=(()=>{try{return I("@deepseek-ai/dsh-client-ui-primitives")}catch{return{}}})(),vi={bash:"ApiOutline",edit:"EditOutline",grep:"SearchOutline",read:"BrowseOutline",web_fetch:"BrowseOutline",write:"EditOutline",other:"Sparkle"};function ns(n){return["Regular","16","14"].map(t=>Reflect.get(Qe,`Icon${vi[n]}${t}`)).find(Boolean)}var yi=1500;function Ye({context:n,heading:t,aside:e,lines:r,text:s}){let i=`${r.reduce((a,{gutter:l=""})=>Math.max(a,l.length),0)}ch`,o=r.map(({gutter:a,kind:l,path:d,spans:c},p)=>(0,L.createElement)("div",{key:p,className:"acp-line","data-kind":l},a!==void 0&&(0,L.createElement)("span",{className:"acp-gutter",style:{width:i}},a),(0,L.createElement)("span",null,d&&Te(d,n),...c.map(f=>(0,L.createElement)("span",{style:f.style},f.text)))));return(0,L.createElement)("div",{className:"acp-panel"},(0,L.createElement)("div",{className:"acp-banner"},(0,L.createElement)("span",{className:"acp-heading"},t),e,s!==""&&(0,L.createElement)(wi,{text:s,locale:n.locale})),o.length>0&&(0,L.createElement)("div",{className:"acp-lines",tabIndex:0},o))}function Te(n,{cwd:t,openFile:e}){let s=t&&n.startsWith(t)&&/[/\\]/.test(n.charAt(t.length))?n.slice(t.length+1):n;return(0,L.createElement)("button",{className:"acp-link",title:n,onClick:()=>e(n)},s)}function wi({text:n,locale:t}){let[e,r]=(0,L.useState)(!1);(0,L.useEffect)(()=>{let o=e?setTimeout(r,yi,!1):void 0;return()=>clearTimeout(o)},[e]);let s=async()=>Qe.writeClipboard?.(n)??navigator.clipboard.writeText(n).then(()=>!0);return(0,L.createElement)("button",{className:"acp-action",onClick:()=>{s().then(r,()=>r(!1))}},(e?$.copied:$.copy)()[t])}var bi={refused:$.refusedNote,cancelled:$.cancelledNote,background:$.backgroundNote,unfinished:$.unfinishedNote,unknown:$.noExitCode};function ss(n){let{call:t,context:e}=n,{input:r,diffs:s,images:i,state:o}=t,{locale:a}=e,l=o!=="succeeded"&&o!=="unknown",d=r?Bt(r):[];return(0,k.createElement)(k.Fragment,null,r&&(0,k.createElement)(Ye,{context:e,heading:$.input()[a],lines:d,text:Vt(d)}),...[...new Set(s.map(({path:c})=>c))].map(c=>(0,k.createElement)(ki,{context:e,path:c,diffs:s,isProposed:l})),xi(n),...i.map(c=>(0,k.createElement)(Ci,{context:e,path:c})),...$i(t).map(c=>(0,k.createElement)("p",{className:"acp-note"},c[a])))}function xi({card:n,call:t,context:e}){let{command:r,output:s,state:i,path:o,diffs:a}=t;if(r!==void 0){let d=pt(s),c=(0,k.createElement)("code",null,(0,k.createElement)("span",{className:"acp-prompt","data-state":i},"$ "),r);return(0,k.createElement)(Ye,{context:e,heading:c,lines:d,text:Vt(d)})}if(s===""||i==="succeeded"&&a.length>0&&n!=="other")return null;if(n==="read"&&o&&i==="succeeded")return(0,k.createElement)(Si,{context:e,path:o,output:s});let l=n==="grep"?Bn(s):Un(s);return(0,k.createElement)(Ye,{context:e,heading:$.output()[e.locale],lines:l,text:s})}function $i({state:n,output:t,diffs:e,images:r,cut:s={}}){return[t===""&&e.length===0&&r.length===0&&["succeeded","failed","unknown"].includes(n)&&$.noOutput(),s.characters&&$.charactersCut({count:s.characters}),s.diffs&&$.diffsCut({count:s.diffs}),s.images&&$.imagesCut({count:s.images}),bi[n]?.()].flatMap(o=>o||[])}function ki(n){let{context:t,path:e,diffs:r}=n,s=(0,k.useMemo)(()=>Dn(r.filter(d=>d.path===e)),[r,e]),i=(d,c)=>(0,k.createElement)("span",{"data-kind":d},`${c}${s.filter(p=>p.kind===d).length}`),o=n.isProposed&&`${$.proposed()[t.locale]} `,a=(0,k.createElement)("span",{className:"acp-counts"},o,i("added","+")," ",i("removed","-")),l=s.map(d=>d.gutter+Vt([d])).join(`
`);return(0,k.createElement)(Ye,{context:t,heading:Te(e,t),aside:a,lines:s,text:l})}function Si({context:n,path:t,output:e}){let r=Qe.useCodeHighlighter?.(Qe.languageForPath?.(t)),s=(0,k.useMemo)(()=>{let i=Fn(e),o=Vt(i),a=r?.(o);return{text:o,lines:i.map((l,d)=>({...l,spans:a?.[d]??l.spans}))}},[e,r]);return(0,k.createElement)(Ye,{context:n,heading:Te(t,n),...s})}function Ci({context:n,path:t}){let e=/[^/\\]+\.(png|jpeg|webp|gif)$/.exec(t)?.[0],[r,s]=(0,k.useState)();return(0,k.useEffect)(()=>{e&&n.loadImage(e).then(s,()=>{})},[e]),r?(0,k.createElement)("img",{className:"acp-image",src:r,alt:t,onClick:()=>n.openFile(t)}):(0,k.createElement)("p",{className:"acp-note"},r===null?$.imageGone()[n.locale]:Te(t,n))}function Vt(n){return n.map(({spans:t})=>t.map(({text:e})=>e).join("")).join(`
`)}var is=/^\[image: (.+[/\\][\da-f-]{36}\.\w+)\](?:\n|$)/gy,Ti=/(?:^|\n)\[exit code: (-?\d+)\]$/,Ei=[["Permission was refused.","refused"],["Still running in the background.","background"],["Interrupted. If it had started, the command may still be running.","cancelled"],["The turn was cancelled. The command may still be running.","cancelled"],["The turn ended first; the command may still be running.","unfinished"],["The turn ended without a result for this call.","unfinished"],["The call failed.","failed"]],Ai={ABORTED:"cancelled",ABORTED_BEFORE_DISPATCH:"cancelled",interrupted:"cancelled",TOOL_NOT_STARTED:"unfinished",TOOL_OUTCOME_UNKNOWN:"unfinished"};function as(n,t){if(!("kind"in t))return{state:"running",diffs:[],images:[],output:"",...os(n,t.argsRaw)};let e=os(n,t.call?.argsRaw),{output:r,...s}=Pi(n,t);return{...e,...s,cut:t.meta?.cut,diffs:t.meta?.diffs??e.diffs??[],images:Array.from(r.matchAll(is),([,i])=>i),output:r.replaceAll(is,"").trimEnd()}}function Pi(n,{content:t,isError:e,error:r,meta:s}){let i=t.map(p=>p.text??"").join(`
`),o=e?i.replace(/^Error: /,""):i;if(s?.outcome)return{state:s.outcome==="unknown"&&e?"unfinished":s.outcome,exitCode:s.exitCode,output:o.slice(0,s.outputLength)};let a=Ai[r?.code??""];if(a)return{state:a,output:""};let l=n==="bash"?Ti.exec(o):null;if(l)return{state:"failed",exitCode:Number(l[1]),output:o.slice(0,l.index)};let[d,c]=Ei.find(([p])=>`
${o}`.endsWith(`
${p}`))??[];return d&&c?{state:c,output:o.slice(0,-d.length)}:{state:e?"failed":n==="bash"?"unknown":"succeeded",output:o}}function os(n,t){let e=_i(t);if(!e)return{summary:""};let r=i=>typeof e[i]=="string"?e[i]:"",s=r("file_path");switch(n){case"bash":return{summary:r("description")||r("command"),command:r("command")};case"read":return{summary:s,path:s};case"edit":return{summary:s,path:s,diffs:[{path:s,oldText:r("old_string"),newText:r("new_string")}]};case"write":return{summary:s,path:s,diffs:[{path:s,oldText:null,newText:r("content")}]};case"grep":return{summary:[r("pattern"),r("path"),r("include")].filter(Boolean).join(" · ")};case"web_fetch":return{summary:r("url")};case"other":return{summary:r("title"),input:Object.keys(e.input??{}).length>0?Object(e.input):void 0}}}function _i(n){try{return Object(JSON.parse(n??""))}catch{return}}function ls(n){let{card:t,block:e,inspect:r,locale:s}=n,[i,o]=(0,P.useState)(!1),a=(0,P.useMemo)(()=>as(t,e),[t,e]),l=Oi(a),d=ns(t),c=({target:p})=>{p.closest(".acp-link")||o(!i)};return(0,P.createElement)("div",{className:"acp-card","data-state":a.state},(0,P.createElement)("div",{className:"acp-row",onClick:c},(0,P.createElement)("button",{className:"acp-toggle","aria-expanded":i},(0,P.createElement)("span",{className:"acp-icon","aria-hidden":!0},d&&(0,P.createElement)(d,{size:14}),(0,P.createElement)("svg",{className:"acp-chevron",viewBox:"0 0 14 14"},(0,P.createElement)("path",{d:"M3 5l4 4 4-4"}))),In[t]()[s]),a.summary!==""&&(0,P.createElement)("span",{className:"acp-summary"},Ri(t,a,n)),l&&(0,P.createElement)("span",{className:"acp-status"},l[s])),i&&(0,P.createElement)(ss,{card:t,call:a,context:n}),a.state==="running"&&n.live,i&&r&&(0,P.createElement)("button",{className:"acp-action acp-inspect",onClick:r},$.inspect()[s]))}function Ri(n,{summary:t,path:e},r){return e?Te(e,r):n!=="web_fetch"||!/^https?:\/\//.test(t)?(0,P.createElement)("span",{title:t},t):(0,P.createElement)("a",{className:"acp-link",href:t,target:"_blank",rel:"noreferrer"},t)}function Oi({state:n,exitCode:t}){return t?$.exitCode({code:t}):n==="succeeded"||n==="unknown"?void 0:$[n]()}var mt="llm-acp";function ds(n){let{context:t,backend:e,locale:r,loadImage:s}=n;ur({suffix:Date.now().toString(36)}),t.effect(()=>t.locale.register(mt,{en:{},zh:{}}));function i(a,l,d){let c=p=>(0,ie.createElement)(Ut,{client:n,part:a},(0,ie.createElement)(d,p));t.slots.inject(l.name,()=>{try{return t.slots.register({...l,locale:mt},c)}catch(p){return n.reportFailure(a,p),()=>{}}})}i("page",{name:"settings.section",id:mt,order:12,label:()=>le(r(),"title")},()=>(0,ie.createElement)(qe,{element:$e,properties:{backend:e,locale:r()}})),i("dock",{name:"conversation.input.dock",id:mt,order:-10},({sessionId:a,input:l})=>[qn,On,Ln].map((d,c)=>(0,ie.createElement)(d,{key:c,client:n,sessionId:a,input:l}))),i("dock",{name:"conversation.input.left",id:mt},a=>(0,ie.createElement)(es,{...a,client:n})),i("dock",{name:"conversation.composer",select:Jn,priority:.5},({matched:a})=>(0,ie.createElement)(Zn,{client:n,approval:a,key:a.key})),t.effect(rs);for(let a of Object.keys(fe))i("cards",{name:"tool.call.toolview",key:fe[a]},l=>(0,ie.createElement)(ls,{...l,card:a,locale:r(),loadImage:s,live:(0,ie.createElement)(zn,{client:n,callId:l.callId})}))}var Li=["slots","locale","connection"];function Ii(n){let t=$r(n);try{let e=Sr(n,t);ds(e),n.effect(()=>Cr(e))}catch(e){Yt(t,"page",e)}}return fs(Mi);})();
/*! Bundled license information:

@lit/reactive-element/css-tag.js:
  (**
   * @license
   * Copyright 2019 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

@lit/reactive-element/reactive-element.js:
lit-html/lit-html.js:
lit-element/lit-element.js:
lit-html/directive.js:
lit-html/directives/repeat.js:
  (**
   * @license
   * Copyright 2017 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/is-server.js:
  (**
   * @license
   * Copyright 2022 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/directive-helpers.js:
lit-html/directives/live.js:
  (**
   * @license
   * Copyright 2020 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)
*/
return plugin}});
