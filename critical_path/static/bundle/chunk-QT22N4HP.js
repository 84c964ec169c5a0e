import{E as l}from"./chunk-FUCCFZR4.js";var n=new Map;function i(e){let o=n.get(e)??new Promise(t=>{let s=()=>{n.delete(e),r.remove(),t()},{href:d}=new URL(e,import.meta.url),r=l("link",{rel:"stylesheet",href:d,onload:()=>t(),onerror:s});document.head.append(r)});return n.set(e,o),o}export{i as a};
//# sourceMappingURL=chunk-QT22N4HP.js.map
